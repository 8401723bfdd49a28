#include "core/match/pairing_tag.h"

#include <algorithm>

#include "core/text/text.h"

namespace layon {
namespace {

constexpr std::string_view pairingTagName = "Pairing";

}  // namespace

// "ID 3 1 4": match 3, with the first seed as White and the fourth as Black.
std::optional<PairingTag> pairingOf(const Setup& setup) {
    const auto tag = std::ranges::find(setup.tags, pairingTagName, &std::pair<std::string, std::string>::first);
    if (tag == setup.tags.end()) return std::nullopt;
    std::string_view rest = tag->second;
    PairingTag read;
    for (std::size_t* number : {&read.seeds[Team::Black], &read.seeds[Team::White], &read.pairing}) {
        const std::size_t space = rest.rfind(' ');
        const int count = space == std::string_view::npos ? 0 : parseCount(rest.substr(space + 1)).value_or(0);
        if (count == 0) return std::nullopt;
        *number = static_cast<std::size_t>(count) - 1;
        rest = rest.substr(0, space);
    }
    read.tournamentId = rest;
    return read;
}

void setPairing(Setup& setup, const PairingTag& tag) {
    std::string value = tag.tournamentId;
    for (const std::size_t number : {tag.pairing, tag.seeds[Team::White], tag.seeds[Team::Black]})
        value += ' ' + std::to_string(number + 1);
    dropPairing(setup);
    setup.tags.emplace_back(pairingTagName, value);
}

void dropPairing(Setup& setup) {
    std::erase_if(setup.tags, [](const auto& each) { return each.first == pairingTagName; });
}

}  // namespace layon
