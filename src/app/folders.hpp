#pragma once

#include "navigator.hpp"
#include "notices.hpp"

#include "refract/io/files.hpp"

namespace refract::app {

/// Makes the buttons and dialogs that let the player open a folder in the system's file manager.
class Folders {
public:
    using Path = std::filesystem::path;

    /// `open` shows a folder in the file manager, and throws `FileError` if it cannot.
    Folders(Navigator& screens, Notices& notices, std::function<void(const Path&)> open)
        : screens_(screens), notices_(notices), open_(std::move(open)) {}

    /// Returns a button that opens `folder`.
    [[nodiscard]] Choice open_folder_button(const Path& folder, Phrase caption = tr("Open the folder")) {
        return {"open-the-folder", std::move(caption), [this, folder] {
                    try {
                        open_(folder);
                    } catch (const FileError& error) {
                        notices_.post(as_sentence(error.message()));
                    }
                }};
    }

    /// Shows a message in a dialog that has a button to open `folder`.
    void show_dialog(Phrase title, Phrase text, const Path& folder) {
        screens_.choose(std::move(title), std::move(text),
                        {{"close", tr("Close")}, open_folder_button(folder)});
    }

    /// Tells the player where an exported file is. `remark` is shown before the path.
    void show_export_dialog(const Path& file, const Phrase& remark = "") {
        show_dialog(tr("Exported"),
                    join_sentences({remark, tr("The file is {path}", printable(to_utf8(file)))}),
                    file.parent_path());
    }

private:
    Navigator& screens_;
    Notices& notices_;
    std::function<void(const Path&)> open_;
};

} // namespace refract::app
