#pragma once

#include "navigator.hpp"
#include "notices.hpp"

#include "refract/io/files.hpp"

namespace refract::app {

/// Wherever the game names a folder, this lets the player open it in the system's file manager.
class Folders {
public:
    using Path = std::filesystem::path;

    /// `open` throws `FileError`.
    Folders(Navigator& screens, Notices& notices, std::function<void(const Path&)> open)
        : screens_(screens), notices_(notices), open_(std::move(open)) {}

    /// A button that opens `folder`.
    [[nodiscard]] Choice opening(const Path& folder, Phrase caption = tr("Open the folder")) {
        return {"open-the-folder", std::move(caption), [this, folder] {
                    try {
                        open_(folder);
                    } catch (const FileError& error) {
                        notices_.post(as_sentence(error.message()));
                    }
                }};
    }

    /// Says something about a folder, in a dialog that can open it.
    void point_to(Phrase title, Phrase text, const Path& folder) {
        screens_.choose(std::move(title), std::move(text), {{"close", tr("Close")}, opening(folder)});
    }

    void show_export_dialog(const Path& file, const Phrase& remark = "") {
        point_to(tr("Exported"), in_turn({remark, tr("The file is {path}", printable(to_utf8(file)))}),
                 file.parent_path());
    }

private:
    Navigator& screens_;
    Notices& notices_;
    std::function<void(const Path&)> open_;
};

} // namespace refract::app
