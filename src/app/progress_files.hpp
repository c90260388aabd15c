#pragma once

#include "folders.hpp"

#include "refract/io/profile.hpp"

namespace refract::app {

/// The dialogs that act on the player's progress as a whole: export, import and reset.
class ProgressFiles {
public:
    ProgressFiles(Navigator& screens, Notices& notices, Folders& folders, Profile& profile,
                  std::filesystem::path data_dir)
        : screens_(screens), notices_(notices), folders_(folders), profile_(profile),
          data_dir_(std::move(data_dir)) {}

    void open_menu();
    /// Shows what importing `theirs` would add, and asks for confirmation. Without the question, dropping a
    /// stranger's save on the window would mark levels as cleared for good.
    void offer_import(const Progress& theirs);

private:
    void export_file();
    void import_now(const Progress& theirs);
    void confirm_reset();

    Navigator& screens_;
    Notices& notices_;
    Folders& folders_;
    Profile& profile_;
    std::filesystem::path data_dir_;
};

} // namespace refract::app
