#pragma once

#include "refract/core/functional.hpp"
#include "refract/core/slope_text.hpp"
#include "refract/io/languages.hpp"
#include "refract/io/profile.hpp"

namespace refract {

/// Selects the language of the game, and holds its catalog of translations. The language from the command
/// line comes first, then the player's setting, and then the system's preference.
class Language {
public:
    /// The choices of language that come from outside the save.
    struct Options {
        /// The code from the command line: one of `language_codes()`, or empty. It applies until the player
        /// chooses a language in Settings.
        std::string for_this_run{};
        /// The system's locale tags, the most preferred first.
        std::vector<std::string> system_locales{};
    };

    Language(std::filesystem::path resources, Profile& profile, Options options)
        : resources_(std::move(resources)), profile_(profile), for_this_run_(std::move(options.for_this_run)),
          system_code_(best_language(options.system_locales)) {
        follow_setting();
    }

    /// The translations in use. It is public so that a test can substitute a pseudo-language.
    Catalog catalog;

    [[nodiscard]] const std::string& code() const { return code_; }
    /// Translates `phrase` into the current language.
    [[nodiscard]] std::string say(const Phrase& phrase) const { return phrase.in(catalog); }

    /// Returns true if the player or the command line chose the language, and false if it follows the system.
    [[nodiscard]] bool is_chosen() const {
        return code_ == for_this_run_ || code_ == profile_.preferences.language;
    }

    /// Switches to `code`, and saves it as the player's setting. An empty code selects the system's language.
    void choose(const std::string& code) {
        for_this_run_.clear();
        profile_.preferences.language = code;
        profile_.save_soon();
        follow_setting();
    }

    /// Loads another catalog if the setting has changed, as it can when another running copy's save is
    /// merged.
    void follow_setting() {
        const std::string& chosen = for_this_run_.empty() ? profile_.preferences.language : for_this_run_;
        const std::string& wanted = std::ranges::count(codes_, chosen) > 0 ? chosen : system_code_;
        if (wanted != code_) {
            catalog = load_catalog(resources_, wanted);
            add_slope_icons(catalog);
            code_ = wanted;
        }
    }

    /// Returns a phrase that each catalog translates as the name of its own language.
    [[nodiscard]] static Phrase own_name() {
        // TRANSLATORS: The name of your language, in your language.
        return tr_in("this language", "English");
    }

    /// Returns the code and the native name of every available language. It reads each catalog from the disk.
    [[nodiscard]] std::vector<std::pair<std::string, std::string>> offered() const {
        return mapped(codes_, [this](const std::string& code) {
            return std::pair{code, own_name().in(load_catalog(resources_, code))};
        });
    }

private:
    std::filesystem::path resources_;
    Profile& profile_;
    std::string for_this_run_;
    std::string system_code_;
    std::vector<std::string> codes_ = language_codes();
    std::string code_;
};

} // namespace refract
