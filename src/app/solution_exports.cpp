#include "solution_exports.hpp"

#include "sdl/late_libraries.hpp"

#include "refract/io/disk.hpp"
#include "refract/words/sentences.hpp"

namespace refract::app {
namespace {

std::string encode_png(SDL_Surface& picture) {
    // No PNG of these pixels is much larger than they are.
    std::string bytes(2 * static_cast<std::size_t>(picture.pitch) * static_cast<std::size_t>(picture.h),
                      '\0');
    const UniqueHandle<SDL_RWops, SDL_RWclose> memory{
        throw_if_null(SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size())), "cannot make a picture")};
    if (REFRACT_IMAGE(IMG_SavePNG_RW)(&picture, memory.get(), 0) != 0) {
        throw SdlError("cannot make a picture");
    }
    bytes.resize(static_cast<std::size_t>(SDL_RWtell(memory.get())));
    return bytes;
}

} // namespace

void SolutionExports::offer(const Puzzle& puzzle, const Game& game, const std::string& theme) {
    const Phrase count = game.level().is_build ? tr_n(game.moves(), "{count} piece", "{count} pieces")
                                               : tr_n(game.moves(), "{count} move", "{count} moves");
    const ShownWin win{game.level(), game.moves_from_start(), theme,
                       uses_.language.say(words::title_of(puzzle)), uses_.language.say(count)};
    const auto film = [this, win] {
        cameras_.emplace_back(camera_uses(), win, SolutionCamera::Purpose::Film);
        uses_.notices.toast(tr("The GIF is being made."));
    };
    uses_.screens.choose(tr("Show your solution"),
                         tr("Whoever pastes the code can play the level, or watch how you solved it."),
                         {{"save-a-gif", tr("Save a GIF"), film},
                          {"save-a-picture", tr("Save a picture"), [this, win] { save_picture(win); }},
                          {"copy-solution-code", tr("Copy a code"),
                           [this, win] { uses_.sharing.copy_solution(win.level, win.moves); }},
                          {"close", tr("Close")}});
}

void SolutionExports::save_picture(const ShownWin& win) {
    const std::shared_ptr<SDL_Surface> picture =
        SolutionCamera{camera_uses(), win, SolutionCamera::Purpose::Picture}.take_picture();
    write_later(win.level.name, ".png", [picture] { return encode_png(*picture); });
}

void SolutionExports::write_later(const std::string& name, const char* extension,
                                  std::function<std::string()> encode) {
    writing_.push_back(
        uses_.tasks.start(Priority::Awaited, [folder = uses_.data_dir, stem = export_stem(name), extension,
                                              make = std::move(encode)](const CancelFlag&) {
            return write_export(system_disk(), folder, stem, extension, make());
        }));
}

void SolutionExports::advance() {
    if (!cameras_.empty()) {
        uses_.redraw.keep_drawing(0);
        if (std::optional<Film> film = cameras_.front().take_frame()) {
            write_later(cameras_.front().level_name(), ".gif",
                        [kept = std::make_shared<Film>(*std::move(film))] {
                            return encode_gif(std::move(*kept), most_gif_bytes);
                        });
            cameras_.pop_front();
        }
    }
    std::erase_if(writing_, [this](const Task<std::filesystem::path>& task) {
        if (!task.is_ready()) {
            return false;
        }
        try {
            uses_.folders.show_export_dialog(task.get());
        } catch (const FileError& error) {
            uses_.notices.post(as_sentence(error.message()));
        }
        uses_.redraw.note_input();
        return true;
    });
}

} // namespace refract::app
