#include "support/catch.hpp"
#include "support/sketch.hpp"

#include "refract/core/random.hpp"
#include "refract/io/files.hpp"
#include "refract/io/languages.hpp"

#include <fmt/ranges.h>

#include <set>

namespace refract::test {
namespace {

TEST_CASE("A translation may reorder its placeholders, and a missing one shows the English", "[catalog]") {
    const Catalog catalog{
        {{"{piece} on {cell}", {"{cell}: {piece}"}}, {Catalog::key_for("piece", "lock"), {"Schloss"}}}};
    const Phrase phrase = tr("{piece} on {cell}", tr_in("piece", "lock"), std::string{"C4"});
    CHECK(phrase.in(catalog) == "C4: Schloss");
    CHECK(phrase.english() == "lock on C4");
    CHECK(capitalized(tr("lock")).in(catalog) == "Lock");
    CHECK(tr_n(2, "{count} lock", "{count} locks").in(catalog) == "2 locks");
}

TEST_CASE("A player's text is neither looked up nor filled in", "[catalog]") {
    const Catalog catalog{{{"Back", {"Zurück"}}}};
    const std::string typed = GENERATE("Back", "{second}", "{", "}{first", "%s {0}");
    CHECK(tr("{first}|{second}", typed, 2).in(catalog) == typed + "|2");
}

TEST_CASE("Plurals follow each language's rule", "[catalog]") {
    const Catalog russian = load_catalog(find_resources(), "ru");
    const auto noun = [&russian](int count) {
        const std::string text = tr_n(count, "{count} move.", "{count} moves.").in(russian);
        return text.substr(text.find(' '));
    };
    CHECK(std::set{noun(1), noun(2), noun(5)}.size() == 3);
    CHECK((noun(21) == noun(1) && noun(34) == noun(2) && noun(11) == noun(5) && noun(112) == noun(5)));
    CHECK(load_catalog(find_resources(), "ja").plural(1) == 0);
}

TEST_CASE("The first language that we have is taken, however a system writes it", "[catalog]") {
    const auto [preferred, best] =
        GENERATE(table<std::vector<std::string>, std::string>({{std::vector<std::string>{}, "en"},
                                                               {{"C_"}, "en"},
                                                               {{"de_AT"}, "de"},
                                                               {{"en_GB", "de_DE"}, "en"},
                                                               {{"xx_", "ru_RU.UTF-8"}, "ru"},
                                                               {{"zh_CN"}, "zh-Hans"},
                                                               {{"zh_Hans_HK"}, "zh-Hans"},
                                                               {{"zh_"}, "zh-Hans"},
                                                               {{"zh_TW", "ja_JP"}, "ja"},
                                                               {{"es-419"}, "es"},
                                                               {{""}, "en"}}));
    CHECK(best_language(preferred) == best);
}

TEST_CASE("An unknown language gets the list", "[catalog]") {
    CHECK(parse_language("ZH_hans") == "zh-Hans");
    CHECK_THROWS_WITH(parse_language("xx"), fmt::format("unknown language \"xx\"; expected one of {}",
                                                        fmt::join(language_codes(), ", ")));
}

TEST_CASE("A catalog that is cut anywhere is refused", "[catalog]") {
    const std::string whole = read_file(find_resources() / "languages" / "ja.mo", std::size_t{1} << 20U);
    Random random{1};
    for (int tries = 0; tries < 30; ++tries) {
        CHECK_THROWS_AS(parse_catalog(whole.substr(
                            0, static_cast<std::size_t>(random.below(static_cast<int>(whole.size()) - 1)))),
                        InputError);
    }
}

} // namespace
} // namespace refract::test
