#include "progress_files.hpp"

#include "refract/play/progress/merge.hpp"

namespace refract::app {

void ProgressFiles::open_menu() {
    screens_.choose(
        tr("Progress"),
        tr("To bring two machines together, export on one and import on the other. The better of each "
           "record is kept."),
        {{"export-progress", tr("Export progress"), [this] { export_file(); }},
         {"import-progress", tr("Import progress"), screens_.going_to(Destination::ProgressChooser)},
         folders_.open_folder_button(data_dir_, tr("Open the save folder")),
         {"reset-progress", tr("Reset progress"), [this] { confirm_reset(); }},
         {"close", tr("Close")}});
}

void ProgressFiles::export_file() {
    try {
        folders_.show_export_dialog(profile_.export_file());
    } catch (const FileError& error) {
        notices_.post(as_sentence(error.message()));
    }
}

void ProgressFiles::offer_import(const Progress& theirs) {
    const Progress& mine = profile_.progress;
    const Progress both = combine_progress(mine, theirs);
    if (both == mine) {
        notices_.post(tr("You already have all the progress in this file."));
        return;
    }
    const auto count_changed = [](const auto& before, const auto& after) {
        return std::ranges::count_if(after, [&before](const auto& entry) {
            return !before.contains(entry.first) || before.at(entry.first) != entry.second;
        });
    };
    screens_.choose(
        tr("Import this progress?"),
        tr("New or better records: {records}. Unfinished games: {games}. Nothing of yours is lost, and "
           "your settings stay.",
           count_changed(mine.records, both.records), count_changed(mine.unfinished, both.unfinished)),
        {{"import", tr("Import"), [this, theirs] { import_now(theirs); }}, {"cancel", tr("Cancel")}});
}

void ProgressFiles::import_now(const Progress& theirs) {
    profile_.progress = combine_progress(profile_.progress, theirs);
    profile_.save_now();
    screens_.broadcast(&Screen::on_storage_change);
    notices_.toast(tr("The progress is imported."));
}

void ProgressFiles::confirm_reset() {
    const auto reset = [this] {
        profile_.progress.reset();
        profile_.save_now();
        folders_.show_dialog(tr("Your save"),
                             tr("Progress was reset. The old records are kept in the save folder."),
                             data_dir_);
    };
    screens_.choose(tr("Reset all progress?"),
                    tr("Every record and unfinished game is erased. Settings stay, and a copy of the "
                       "old save is kept."),
                    {{"keep-my-progress", tr("Keep my progress")}, {"reset", tr("Reset"), reset}});
}

} // namespace refract::app
