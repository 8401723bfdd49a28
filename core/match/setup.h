#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "core/match/options.h"
#include "core/match/terms.h"

// What is settled before the first action. Empty text means that it was not given.
namespace layon {

// The lines that name someone use the society name; this says who that is.
struct Person {
    std::string name;
    std::string id;
    std::string title;
    std::string pronunciation;
    std::string pronouns;
    std::string group;
    std::string modernName;  // Private.
    std::string boast;       // For the herald to cry.

    auto fields() {
        return std::tie(name, id, title, pronunciation, pronouns, group, modernName, boast);
    }  // For a job.
    friend bool operator==(const Person&, const Person&) = default;
};

// The SCA event at which a match is played; `Event` is taken by what happens in one.
struct Occasion {
    std::string name;
    std::string id;
    std::string date;  // 2026-09-12
    std::string place;
    std::string marshal;
    friend bool operator==(const Occasion&, const Occasion&) = default;
};

enum class Tincture : std::uint8_t { Azure, Gules, Vert, Purpure, Tenne, Sable, Or, Argent };
constexpr auto spellings(Tincture) {
    return std::array{"azure", "gules", "vert", "purpure", "tenne", "sable", "or", "argent"};
}

// 1.2
enum class CombatStyle : std::uint8_t { Armoured, Rapier, Padded };
constexpr auto spellings(CombatStyle) { return std::array{"armoured", "rapier", "padded"}; }

// 1.1 to 1.3
enum class SafetyCheck : std::uint8_t { Badges, Tokens, NoLiveSteel, NoMissiles, Leaders };
constexpr auto spellings(SafetyCheck) {
    return std::array{"badges", "tokens", "no-live-steel", "no-missiles", "leaders"};
}

struct TeamSetup {
    std::string name;
    std::optional<Tincture> colour;
    std::string leader;
    std::string herald;
    std::string bard;
    friend bool operator==(const TeamSetup&, const TeamSetup&) = default;
};

// The match that this one was played on from. Its first actions are copies of that one's.
struct Original {
    std::string id;
    std::size_t actions = 0;
    friend bool operator==(const Original&, const Original&) = default;
};

struct Setup {
    std::string game = "sca";
    OptionValues options;  // Only those that were chosen.
    std::string position;  // A FEN.
    std::set<Home> absent;

    std::string title;
    ByTeam<TeamSetup> teams;
    std::map<Home, std::string> fighters;

    std::string id;
    std::string started;  // 2026-09-12T14:05:00+01:00, or a date alone.
    std::optional<Original> original;
    std::optional<Occasion> occasion;
    std::vector<Person> people;
    std::optional<CombatStyle> style;
    std::set<SafetyCheck> checked;
    bool practice = false;                                  // Stays out of the statistics.
    std::vector<std::pair<std::string, std::string>> tags;  // Kept for PGN.

    friend bool operator==(const Setup&, const Setup&) = default;
};

// Azure and gules unless chosen.
Tincture colourOf(const Setup& setup, Team team);

// 1.3
bool isLeader(const Setup& setup, std::string_view name);
const Person* personNamed(const Setup& setup, std::string_view name);

}  // namespace layon
