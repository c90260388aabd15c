#include "screens/screens.hpp"

#include "refract/io/files.hpp"

#include <fmt/format.h>

namespace refract::app {
namespace {

namespace fs = std::filesystem;

constexpr int files_per_sheet = 18;
constexpr std::size_t most_path_bytes = 1000;

/// The screen on which the player browses for a file to import. SDL2 has no system file dialog, and this one
/// also works with a controller or by touch.
class FileChooser final : public Screen {
public:
    FileChooser(Navigator& screens, Phrase title, FileChooserUses uses)
        : Screen(screens, "entry 0"), title_(std::move(title)), uses_(std::move(uses)) {
        const std::optional<fs::path>& home = uses_.home;
        add_bookmark("downloads", tr("Downloads"), home ? *home / "Downloads" : "");
        add_bookmark("desktop", tr("Desktop"), home ? *home / "Desktop" : "");
        add_bookmark("home", tr_in("folder", "Home"), home.value_or(""));
        add_bookmark("exports", tr("Exports"), uses_.exports);
        const fs::path fallback = bookmarks_.empty() ? "." : bookmarks_.front().folder;
        show(uses_.folder.empty() ? fallback : uses_.folder);
    }

    void compose(Page& page) const override {
        Rect area = page.content_area(1000, 760);
        Rect top = widgets::header(page, area.cut_top(58, 8), title_, screens().going_back(), 170);
        widgets::button(page, top.cut_right(170).inset(0, 6),
                        {"type-a-path", tr("Type a path"), callback(this, &FileChooser::ask_for_path)});

        Rect row = area.cut_top(42, widgets::gap);
        widgets::arrow_button(page, row.cut_left(56, widgets::gap),
                              {"folder-above", tr("Parent folder"),
                               callback(this, &FileChooser::show, uses_.folder.parent_path())},
                              Direction::Up, uses_.folder.has_relative_path());
        for (const Bookmark& bookmark : bookmarks_) {
            widgets::option(
                page, row.cut_left(150, widgets::gap),
                {bookmark.id, bookmark.caption, callback(this, &FileChooser::show, bookmark.folder)},
                bookmark.folder == uses_.folder);
        }

        Rect footer = area.cut_bottom(46, 12);
        widgets::pager(page, footer, sheets_, callback(&sheets_, &Pagination::turn_to));
        widgets::button(page, footer.cut_right(190, widgets::gap),
                        uses_.folders.open_folder_button(uses_.folder));
        page.fitted_label(footer.inset(4, 0), to_utf8(uses_.folder), page.muted(15));
        if (entries_.empty()) {
            widgets::placeholder(page, area, 600, error_.empty() ? tr("This folder is empty.") : error_);
        }
        const int columns = page.is_upright() ? 1 : 2;
        const int rows = files_per_sheet / columns;
        for (std::size_t index = sheets_.first(); index < sheets_.end(); ++index) {
            const int slot = sheets_.slot_of(index);
            compose_entry(page, area.column(slot / rows, columns, 10).row(slot % rows, rows, 5), index);
        }
    }

private:
    /// A folder that has a button of its own.
    struct Bookmark {
        const char* id;
        Phrase caption;
        fs::path folder;
    };

    static bool is_folder(const fs::path& path) {
        std::error_code error;
        return fs::is_directory(path, error);
    }

    void add_bookmark(const char* id, const Phrase& caption, const fs::path& folder) {
        if (is_folder(folder)) {
            bookmarks_.push_back({id, caption, folder});
        }
    }

    void compose_entry(Page& page, Rect box, std::size_t index) const {
        const FolderEntry& entry = entries_[index];
        widgets::surface(page, {fmt::format("entry {}", index), entry.name, box,
                                callback(this, &FileChooser::open, uses_.folder / path_from_utf8(entry.name)),
                                ControlRole::ListItem});
        Rect row = box.inset(12, 0);
        widgets::icon(page, row.cut_left(24, 10).center(), 22,
                      entry.is_folder ? Sprite{"folder", page.theme().accent}
                                      : Sprite{"file", page.theme().muted});
        page.label(row, entry.name, page.plain(type_size::body));
    }

    void show(const fs::path& folder) {
        std::error_code error;
        const fs::path whole = fs::absolute(folder, error).lexically_normal();
        uses_.folder = whole.has_filename() ? whole : whole.parent_path();
        entries_.clear();
        error_ = {};
        try {
            entries_ = list_folder(uses_.folder);
        } catch (const FileError& failure) {
            error_ = as_sentence(failure.message());
        }
        sheets_ = {files_per_sheet, static_cast<int>(entries_.size())};
        focus().focused = entries_.empty() ? "folder-above" : "entry 0";
    }

    /// Enters a folder, or imports a file. The chooser stays open if the import fails.
    void open(const fs::path& path) {
        if (is_folder(path)) {
            show(path);
        } else {
            uses_.sharing.import_file(path, screens().going_back());
        }
    }

    void ask_for_path() {
        // Windows puts quotes around a path that is copied.
        const auto accept = [this](const std::string& typed) {
            const bool is_quoted = typed.size() > 1 && typed.starts_with('"') && typed.ends_with('"');
            open(uses_.folder / path_from_utf8(is_quoted ? typed.substr(1, typed.size() - 2) : typed));
        };
        screens().ask({Prompt::Purpose::Asking, tr("A file or a folder"), "", most_path_bytes, accept});
    }

    Phrase title_;
    FileChooserUses uses_;
    std::vector<Bookmark> bookmarks_;
    std::vector<FolderEntry> entries_;
    /// Why the folder could not be listed. It is empty if the folder could be.
    Phrase error_;
    Pagination sheets_;
};

} // namespace

ScreenPtr make_file_chooser(Navigator& screens, Phrase title, FileChooserUses uses) {
    return std::make_unique<FileChooser>(screens, std::move(title), std::move(uses));
}

} // namespace refract::app
