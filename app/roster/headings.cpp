#include "app/roster/headings.h"

#include <optional>

#include "app/roster/words.h"

namespace layon::roster {
namespace {

constexpr std::string_view filler =
    "a an the your you my our their s what whats which is are do does would like to of in on for with and or if any "
    "please enter print give choose select optional required preferred preference preferences local home main primary "
    "current how say be want";
constexpr std::string_view societyWords = "sca society persona scadian medieval";
constexpr std::string_view modernWords = "modern mundane legal real birth government";
constexpr std::string_view partWords = "first last middle given family christian full sur fore";
constexpr std::string_view otherNames = "nick by alias aka character handle known called announced";
constexpr std::string_view crowdWords = "fighter participant player combatant attendee entrant person people who";
constexpr std::string_view otherPeople =
    "emergency contact parent guardian kin spouse marshal leader captain knight sponsor inspector event household "
    "user file";
constexpr std::string_view contactWords = "email mail phone telephone mobile address";
constexpr std::string_view soundWords = "pronunciation pronounciation pronounce pronounced phonetic phonetically say";
constexpr std::string_view teamWords = "team side army colour color";
constexpr std::string_view groupWords = "group branch barony shire canton";

struct Detail {
    Column column;
    std::string_view words;
    std::string_view companions = {};
};

constexpr std::array detailsByWord{
    Detail{Column::Pronouns, "pronoun"},
    Detail{Column::Boast, "boast", "herald cry"},
    Detail{Column::Title, "title rank honorific", "highest heraldic court"},
    Detail{Column::Group, groupWords, "kingdom"},
    Detail{Column::Team, teamWords, "chess game battle playing assigned desired"},
    Detail{Column::Role, "role", "chess game battle field event assigned desired"},
    Detail{Column::Authorisation, "auth authorisation authorization authorised authorized", "card checked"},
    Detail{Column::Weapon, "weapon", "form style"},
    Detail{Column::Minor, "minor youth"},
    Detail{Column::WantedPiece, "piece", "chess wanted"},
    Detail{Column::Notes, "note comment remark", "other"},
};

// Singular, with "SCAName" and "surname" as two words, and without what follows a "not".
Words keyWordsOf(std::string_view text) {
    Words words;
    int denied = 0;
    for (std::string word : wordsOf(text)) {
        if (word.size() > 4 && word.ends_with('s') && !word.ends_with("ss") && word != "alias") word.pop_back();
        if (word == "not") denied = 4;
        if (denied-- > 0) continue;
        if (word == "sca" && !words.empty() && words.back() == "non")
            words.back() = "modern";
        else if (word.size() > 4 && word.ends_with("name"))
            words.insert(words.end(), {word.substr(0, word.size() - 4), "name"});
        else
            words.push_back(word);
    }
    return words;
}

bool hasOnly(const Words& words, std::initializer_list<std::string_view> vocabularies) {
    return std::ranges::all_of(words, [&](const std::string& word) {
        return isIn(word, filler) || std::ranges::any_of(vocabularies, [&](auto each) { return isIn(word, each); });
    });
}

Naming namingIn(const Words& main, const Words& aside) {
    Words all = main;
    all.insert(all.end(), aside.begin(), aside.end());
    const bool isSociety = anyIn(all, societyWords);
    if (anyIn(main, modernWords) && !anyIn(main, societyWords)) return Naming::Modern;
    if (anyIn(all, modernWords)) return isSociety ? Naming::Unsure : Naming::Modern;
    if (isSociety) return anyIn(main, partWords) && !anyIn(main, "full") ? Naming::Unsure : Naming::Society;
    if (anyIn(all, partWords)) return Naming::Part;
    if (anyIn(all, "preferred") || !hasOnly(all, {"name title", crowdWords})) return Naming::Unsure;
    return anyIn(all, "fighter") ? Naming::Society : Naming::Plain;
}

std::optional<Heading> asName(const Words& main, const Words& aside) {
    if (anyIn(main, "name") || (anyIn(main, "persona") && hasOnly(main, {societyWords}))) {
        if (anyIn(main, otherPeople) && !anyIn(main, "fighter")) return Heading{};
        for (const auto& [column, words] : {std::pair{Column::Team, teamWords}, std::pair{Column::Group, groupWords}})
            if (anyIn(main, words) && !anyIn(main, "and") && hasOnly(main, {"name sca", words}))
                return Heading{column, Naming::None, true, true};
        const bool isSure = hasOnly(main, {"name title", societyWords, modernWords, partWords, otherNames, crowdWords});
        return Heading{Column::Unused, namingIn(main, aside), true, isSure};
    }
    const auto named = [](Naming naming) { return Heading{Column::Unused, naming, true}; };
    if (allIn(main, modernWords)) return Heading{Column::Unused, Naming::Modern, true, true};
    if (allIn(main, partWords)) return named(Naming::Part);
    if (allIn(main, crowdWords)) return named(Naming::Crowd);
    if (anyIn(main, "go goes") && anyIn(main, "by")) return named(Naming::Unsure);
    const bool isOfAnother =
        anyIn(main, otherPeople) || anyIn(main, "checked inspected signed authorised authorized allergie");
    if (!isOfAnother &&
        anyIn(main, "alias aka character handle known call called announce announced introduce introduced who"))
        return named(Naming::Unsure);
    return std::nullopt;
}

// One of the lists table's ticks.
std::optional<Column> asTick(const Words& main) {
    const bool isInspected = anyIn(main, "inspection inspected checked check passed ok");
    const bool isOfParent = anyIn(main, "parent parental guardian minor youth");
    if (anyIn(main, "consent permission waiver") && (isOfParent || allIn(main, "consent"))) return Column::Consent;
    if (anyIn(main, "waiver") && !anyIn(main, "photo media model")) return Column::Waiver;
    if (anyIn(main, "armour armor") && isInspected) return Column::ArmourInspected;
    if (anyIn(main, "weapon") && isInspected) return Column::WeaponsInspected;
    if (anyIn(main, "withdrawn withdrew")) return Column::Withdrawn;
    const bool isHere =
        anyIn(main, "present arrived") || (anyIn(main, "sign signed check checked") && anyIn(main, "in"));
    if (isHere && hasOnly(main, {"present arrived sign signed check checked"})) return Column::SignedIn;
    return std::nullopt;
}

// A public column must not be a private one that has the same word, as "Age group" and "Hair colour" have.
std::optional<Heading> asDetail(const Words& main) {
    for (auto word = main.begin(); word != main.end(); ++word) {
        const auto detail =
            std::ranges::find_if(detailsByWord, [&](const Detail& each) { return isIn(*word, each.words); });
        if (detail == detailsByWord.end()) continue;
        const auto fits = [&](const Words& some) {
            return hasOnly(some, {detail->words, detail->companions, societyWords});
        };
        const bool isQualified = word != main.begin() && !fits({*(word - 1)});
        const bool isOfSomeoneElse = !fits(main) && (anyIn(main, otherPeople) || anyIn(main, modernWords) ||
                                                     anyIn(main, "lead size number effect password mate"));
        const bool mayBePrivate =
            detail->column == Column::Pronouns ? anyIn(main, otherPeople) : isQualified || isOfSomeoneElse;
        if (isPublic(detail->column) && mayBePrivate) return std::nullopt;
        return Heading{detail->column, Naming::None, true, fits(main)};
    }
    const auto known = [](Column column) { return Heading{column, Naming::None, true}; };
    if (anyIn(main, "want wish") && anyIn(main, "play")) return known(Column::WantedPiece);
    if (anyIn(main, "under") && anyIn(main, "18")) return known(Column::Minor);
    constexpr std::string_view timeWords = "timestamp time date submitted submission";
    if (anyIn(main, timeWords) && hasOnly(main, {timeWords, "stamp start completion sent created last modified at"}))
        return Heading{Column::Time, Naming::None, true, anyIn(main, "timestamp")};
    return std::nullopt;
}

}  // namespace

Heading headingOf(std::string_view text) {
    constexpr std::size_t longest = 400;
    if (text.size() < 3) return {};
    text = text.substr(0, longest);

    // What stands in brackets, or after the question, explains it.
    const std::size_t split = std::min({text.find_first_of("([?", 1), text.find(" - "), text.size()});
    const Words main = keyWordsOf(text.substr(0, split));
    const Words aside = keyWordsOf(text.substr(split));

    const bool namesBoth = anyIn(main, "name") && anyIn(main, "and with") && !anyIn(main, "how");
    const bool isSound = anyIn(main, soundWords) ? !namesBoth && (!anyIn(main, "say") || anyIn(main, "how"))
                                                 : anyIn(main, "name") && allIn(aside, soundWords);
    if (isSound) {
        if (anyIn(main, modernWords) || anyIn(aside, modernWords) || anyIn(main, otherPeople)) return {};
        return {Column::Pronunciation, Naming::None, true, hasOnly(main, {soundWords, societyWords, "name"})};
    }
    if (anyIn(main, contactWords)) {
        const Naming naming = anyIn(main, "name") ? Naming::Unsure : Naming::None;
        return {Column::Unused, naming, true, hasOnly(main, {contactWords, "e number"})};
    }
    if (const std::optional<Heading> name = asName(main, aside)) return *name;
    if (const std::optional<Column> tick = asTick(main)) return {*tick, Naming::None, true, true};
    if (const std::optional<Heading> detail = asDetail(main)) return *detail;
    return anyIn(main, societyWords) ? Heading{Column::Unused, Naming::Unsure} : Heading{};
}

}  // namespace layon::roster
