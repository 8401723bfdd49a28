#include "core/prompts/name_tags.h"

#include <span>

#include "core/herald/names.h"
#include "core/match/stand_in.h"
#include "core/text/text.h"

namespace layon::prompts {
namespace {

std::string firstCharacters(std::string_view word, int count) {
    std::size_t end = 0;
    for (; end < word.size(); ++end)
        if ((word[end] & 0xC0) != 0x80 && count-- == 0) break;
    return std::string{word.substr(0, end)};
}

// From the plainest to the most telling.
std::array<std::string, 4> shortFormsOf(const std::string& fullName, int most) {
    std::string name = withSingleSpaces(fullName);
    while (name.find(' ') != std::string::npos && herald::isPrefix(name.substr(0, name.find(' '))))
        name.erase(0, name.find(' ') + 1);
    const std::string given = isStandIn(fullName) ? "Sub" : name.substr(0, name.find(' '));
    const std::string last = name.substr(name.rfind(' ') + 1);
    const auto withLast = [&](int letters) {
        if (last == name) return firstCharacters(given, most);
        return firstCharacters(given, most - 1 - letters) + ' ' + firstCharacters(last, letters);
    };
    return {isStandIn(fullName) ? withLast(3) : firstCharacters(given, most), withLast(1), withLast(2),
            firstCharacters(last, most)};
}

// An unnamed fighter goes by the piece (11.1).
std::string whoPlays(const Moment& moment, Home piece) {
    const std::string& name = moment.lineup->fighter(piece);
    return name.empty() ? ' ' + spell(piece) : name;
}

std::set<std::string> whoHasFought(std::span<const Step> steps) {
    std::set<std::string> fought;
    for (const Step& step : steps) {
        if (!step.stands()) continue;
        const auto add = [&](const Piece& one, const Piece& another) {
            fought.insert({whoPlays(step.after, one.home), whoPlays(step.after, another.home)});
        };
        for (const Event& event : step.events) {
            if (const auto* round = std::get_if<event::RoundFought>(&event))
                add(round->fighters[Side::Attacker], round->fighters[Side::Defender]);
            if (const auto* survived = std::get_if<event::Survived>(&event))
                add(survived->striker, survived->interferer);
            if (const auto* killed = std::get_if<event::Killed>(&event);
                killed && killed->cause == event::Cause::Struck)
                add(*killed->by, killed->piece);
        }
    }
    return fought;
}

}  // namespace

std::map<std::string, std::string> shortNamesOf(const std::set<std::string>& names, int mostCharacters) {
    std::map<std::string, std::array<std::string, 4>> waiting;
    for (const std::string& name : names) waiting.emplace(name, shortFormsOf(name, mostCharacters));

    std::map<std::string, std::string> shortNames;
    std::set<std::string> taken;
    for (std::size_t form = 0; form < 4; ++form) {
        std::multimap<std::string, std::string> claims;
        for (const auto& [name, forms] : waiting) claims.emplace(searchKey(forms[form]), name);
        for (const auto& [key, name] : claims) {
            if (claims.count(key) > 1 || !taken.insert(key).second) continue;
            shortNames[name] = waiting.at(name)[form];
            waiting.erase(name);
        }
    }
    for (const auto& [name, forms] : waiting) {
        std::string& numbered = shortNames[name];
        for (int number = 1; numbered.empty() || !taken.insert(searchKey(numbered)).second; ++number)
            numbered = firstCharacters(forms.front(), mostCharacters - 3) + ' ' + spell(number);
    }
    return shortNames;
}

NameTags nameTagsAt(const Match& match, std::size_t step, int mostCharacters) {
    const Moment& moment = match.steps()[step].after;
    std::set<std::string> names;
    for (const Piece& piece : moment.game->board().pieces())
        names.insert({moment.lineup->fighter(piece.home), match.steps().front().after.lineup->fighter(piece.home)});
    names.erase("");
    std::map<std::string, std::string> shortNames = shortNamesOf(names, mostCharacters);

    const bool canBePutRight = match.game().has.combats && moment.prompt() != Prompt::Over;
    const std::set<std::string> fought = whoHasFought(std::span{match.steps()}.first(canBePutRight ? step + 1 : 0));
    NameTags tags;
    for (const Piece& piece : moment.game->board().pieces())
        tags[piece.home.index()] = {shortNames[moment.lineup->fighter(piece.home)],
                                    canBePutRight && !fought.contains(whoPlays(moment, piece.home))};
    return tags;
}

}  // namespace layon::prompts
