#pragma once

#include "refract/core/functional.hpp"
#include "refract/io/languages.hpp"
#include "refract/io/profile.hpp"

namespace refract::app {

/// The language that the window speaks: the one asked for at launch, or else the setting's, or else the
/// system's.
class Language {
public:
    struct Wishes {
        /// One of `language_codes`, or empty. It holds until the player chooses one.
        std::string for_this_run{};
        /// The most wanted first.
        std::vector<std::string> of_the_system{};
    };

    Language(std::filesystem::path resources, Profile& profile, Wishes wishes)
        : resources_(std::move(resources)), profile_(profile), for_this_run_(std::move(wishes.for_this_run)),
          of_the_system_(best_language(wishes.of_the_system)) {
        follow_setting();
    }

    /// A test may put in one of its own.
    Catalog catalog;

    [[nodiscard]] const std::string& code() const { return code_; }
    [[nodiscard]] std::string say(const Phrase& phrase) const { return phrase.in(catalog); }

    /// Otherwise it follows the system.
    [[nodiscard]] bool is_chosen() const {
        return code_ == for_this_run_ || code_ == profile_.preferences.language;
    }

    /// An empty code follows the system.
    void choose(const std::string& code) {
        for_this_run_.clear();
        profile_.preferences.language = code;
        profile_.save_soon();
        follow_setting();
    }

    /// Another copy of the game may have changed it.
    void follow_setting() {
        const std::string& chosen = for_this_run_.empty() ? profile_.preferences.language : for_this_run_;
        if (const std::string& wanted = std::ranges::count(codes_, chosen) > 0 ? chosen : of_the_system_;
            wanted != code_) {
            catalog = load_catalog(resources_, wanted);
            code_ = wanted;
        }
    }

    [[nodiscard]] static Phrase own_name() {
        // TRANSLATORS: The name of your language, in your language.
        return tr_in("this language", "English");
    }

    /// Each code, with what its language calls itself.
    [[nodiscard]] std::vector<std::pair<std::string, std::string>> offered() const {
        return mapped(codes_, [this](const std::string& code) {
            return std::pair{code, own_name().in(load_catalog(resources_, code))};
        });
    }

private:
    std::filesystem::path resources_;
    Profile& profile_;
    std::string for_this_run_;
    std::string of_the_system_;
    std::vector<std::string> codes_ = language_codes();
    std::string code_;
};

} // namespace refract::app
