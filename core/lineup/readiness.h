#pragma once

#include <map>
#include <set>
#include <string>

#include "core/match/member.h"
#include "core/text/phrase.h"

// What the marshal has checked at the lists table. It is private, and claims to know no kingdom's rules.
namespace layon {

enum class Check : std::uint8_t { SignedIn, Waiver, Authorisation, Armour, Weapons, Consent };
constexpr auto spellings(Check) {
    return std::array{"signed-in", "waiver", "authorisation", "armour", "weapons", "consent"};
}
inline constexpr std::array everyCheck{Check::SignedIn, Check::Waiver,  Check::Authorisation,
                                       Check::Armour,   Check::Weapons, Check::Consent};
using Checks = std::set<Check>;

Phrase inWords(Check check);

struct Papers {
    Checks passed;
    bool isMinor = false;
    bool hasWithdrawn = false;
};

// Those who do not fight only sign in, and only a minor needs consent.
Checks checksDue(const Papers& papers, Role role, const Checks& inUse);

// "Not checked: Waiver, Armour". Empty for someone who is ready.
std::string hindranceOf(const Papers& papers, Role role, const Checks& inUse, const Translate& translate = {});

// Why each of those who are not ready is not, by the key of the name.
using Hindrances = std::map<std::string, std::string>;

// As people write it on a sheet. What is neither, such as a card's number, is no tick.
bool meansYes(std::string_view answer);
bool meansNo(std::string_view answer);

}  // namespace layon
