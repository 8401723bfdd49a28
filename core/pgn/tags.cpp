#include "core/pgn/tags.h"

#include <algorithm>
#include <array>

#include "core/board/geometry.h"
#include "core/match/free_text.h"
#include "core/pgn/pgn.h"
#include "core/record/times.h"
#include "core/text/quote.h"
#include "core/text/text.h"

namespace layon::pgn {
namespace {

constexpr ByTeam<std::string_view> playerTags{{"White", "Black"}};
constexpr std::string_view forfeitTag = "LayOnResult";  // The standard has no result for a double forfeit.
constexpr std::array standardChess{"",          "standard",      "chess",        "standard chess", "normal",
                                   "classical", "from position", "fromposition", "orthodox"};

// These say again what the match itself holds, so they are written afresh.
bool isDerived(std::string_view name) {
    return std::ranges::any_of(
        std::array<std::string_view, 5>{tag::id, tag::position, tag::result, forfeitTag, "SetUp"},
        [&](std::string_view derived) { return isNamed(name, derived); });
}

// It must be one that a record could hold.
Checked checkId(std::string_view id) {
    if (const auto read = record::Reader{}.take("id " + quote(id)); !read) return Refused{read.error().refusal};
    return {};
}

// Empty unless the year, month and day are all known.
std::string dateIn(std::string_view value) {
    std::string date{value};
    std::ranges::replace_if(date, [](char sign) { return sign == '.' || sign == '/'; }, '-');
    return record::isDate(date) ? date : "";
}

std::string startOf(const Tags& tags) {
    const std::string utcDate = dateIn(valueOf(tags, "UTCDate"));
    std::string moment = utcDate + 'T' + spell(valueOf(tags, "UTCTime")) + 'Z';
    if (record::isDateAndTime(moment)) return moment;
    const std::string date = dateIn(valueOf(tags, "Date"));
    return date.empty() ? utcDate : date;
}

std::string dateOf(const Setup& setup) {
    std::string date = setup.started.substr(0, 10);
    if (date.empty() && setup.occasion) date = setup.occasion->date;
    std::ranges::replace(date, '-', '.');
    return date.empty() ? "????.??.??" : date;
}

std::string firstGiven(std::initializer_list<std::string_view> choices) {
    for (const std::string_view choice : choices)
        if (!choice.empty()) return spell(choice);
    return "?";
}

// What the set-up says, for a match that never was PGN.
Tags ownTags(const Match& match) {
    const Setup& setup = match.setup();
    const Occasion occasion = setup.occasion.value_or(Occasion{});
    Tags tags{{"Event", firstGiven({setup.title, occasion.name})},
              {"Site", firstGiven({occasion.place})},
              {"Date", dateOf(setup)},
              {"Round", "?"}};
    for (const Team team : bothTeams)
        tags.emplace_back(playerTags[team], firstGiven({setup.teams[team].leader, setup.teams[team].name}));
    tags.emplace_back(tag::result, resultOf(match));
    for (const Team team : bothTeams)
        if (const TeamSetup& side = setup.teams[team]; !side.leader.empty() && !side.name.empty())
            tags.emplace_back(spell(playerTags[team]) + "Team", side.name);
    return tags;
}

std::string castlingField(const Board& board) {
    const auto isUnmoved = [&](Square square) { return board.at(square) && !board.at(square)->moved; };
    std::string field;
    if (isUnmoved({4, 0}) && isUnmoved({7, 0})) field += 'K';
    if (isUnmoved({4, 0}) && isUnmoved({0, 0})) field += 'Q';
    if (isUnmoved({4, 7}) && isUnmoved({7, 7})) field += 'k';
    if (isUnmoved({4, 7}) && isUnmoved({0, 7})) field += 'q';
    return field.empty() ? "-" : field;
}

}  // namespace

bool isNamed(std::string_view name, std::string_view wanted) {
    return name.size() == wanted.size() && asciiLower(name) == asciiLower(wanted);
}

std::string_view valueOf(const Tags& tags, std::string_view name) {
    const auto found = std::ranges::find_if(tags, [&](const auto& tag) { return isNamed(tag.first, name); });
    if (found == tags.end() || found->second == "?" || isBlank(found->second)) return {};
    return found->second;
}

Checked checkTag(std::string_view name, std::string_view value) {
    if (isNamed(name, tag::variant) && value != "?" && std::ranges::count(standardChess, asciiLower(value)) == 0)
        return refuse("The variant “%1” cannot be read: PGN is for standard chess only", noRule, excerpt(value));
    if (isNamed(name, tag::id)) return checkId(value);
    if (isNamed(name, "Event") || isNamed(name, "White") || isNamed(name, "Black")) return checkTitle(value);
    return checkNote(value);
}

Setup setupFrom(const Tags& tags) {
    Setup setup{.game = spell(gameName)};
    setup.position = valueOf(tags, tag::position);
    setup.title = valueOf(tags, "Event");
    for (const Team team : bothTeams) setup.teams[team].name = valueOf(tags, playerTags[team]);
    setup.id = valueOf(tags, tag::id);
    setup.started = startOf(tags);
    for (const auto& tag : tags)
        if (!isDerived(tag.first)) setup.tags.push_back(tag);
    return setup;
}

Tags tagsOf(const Match& match) {
    const Setup& setup = match.setup();
    Tags tags = ownTags(match);
    const auto ownCount = static_cast<std::ptrdiff_t>(tags.size());
    for (const auto& kept : setup.tags) {
        if (isDerived(kept.first)) continue;
        const auto ownEnd = tags.begin() + ownCount;
        const auto own =
            std::find_if(tags.begin(), ownEnd, [&](const auto& tag) { return isNamed(tag.first, kept.first); });
        if (own != ownEnd)
            own->second = kept.second;
        else
            tags.push_back(kept);
    }
    if (!setup.position.empty()) {
        tags.emplace_back("SetUp", "1");
        tags.emplace_back(tag::position, startingFen(match));
    }
    if (!setup.id.empty()) tags.emplace_back(tag::id, setup.id);
    if (match.view().outcome.value_or(Outcome{}).bothForfeit) tags.emplace_back(forfeitTag, "0-0");
    constexpr std::ptrdiff_t required = 7;
    std::sort(tags.begin() + required, tags.end());
    return tags;
}

std::string_view resultOf(const Match& match) {
    const std::optional<Outcome> outcome = match.view().outcome;
    if (!outcome || outcome->bothForfeit) return "*";
    if (!outcome->winner) return "1/2-1/2";
    return outcome->winner == Team::White ? "1-0" : "0-1";
}

action::End endFor(std::string_view result, const Tags& tags) {
    action::End end{std::nullopt, spell(valueOf(tags, "Termination"))};
    if (result != "1/2-1/2") end.winner = result == "1-0" ? Team::White : Team::Black;
    if (end.reason.empty() || isNamed(end.reason, "Normal")) end.reason = "Recorded as " + spell(result);
    return end;
}

std::optional<action::End> forfeitIn(const Tags& tags) {
    // Each side's score, whatever stands between them.
    std::string scores = asciiLower(firstGiven({valueOf(tags, forfeitTag), valueOf(tags, tag::result)}));
    for (const std::string_view dash : {"–", "—", "−"})
        while (scores.find(dash) != std::string::npos) scores.replace(scores.find(dash), dash.size(), "-");
    const bool namesForfeit = scores.find('f') != std::string::npos;
    const bool hasDigits = scores.find_first_of("01") != std::string::npos;
    std::erase_if(scores, [&](char sign) {
        return std::string_view{" /:f()"}.find(sign) != std::string_view::npos || (hasDigits && sign == '-');
    });
    if (scores.size() == 3 && scores[1] == '-') scores.erase(1, 1);

    if (scores == "00" || scores == "--") return action::End{std::nullopt, "Both players forfeited", true};
    if (scores == "+-" || (namesForfeit && scores == "10")) return action::End{Team::White, "Black forfeited"};
    if (scores == "-+" || (namesForfeit && scores == "01")) return action::End{Team::Black, "White forfeited"};
    return std::nullopt;
}

std::string pairingOf(const Setup& setup) {
    const auto isGiven = [&](std::string_view name) { return !valueOf(setup.tags, name).empty(); };
    if (!std::ranges::all_of(playerTags.values, isGiven) || (!isGiven("Round") && setup.started.empty())) return {};
    std::string pairing;
    for (const char* name : {"Event", "Site", "Date", "Round", "White", "Black", "Board", "UTCTime"})
        pairing += quote(valueOf(setup.tags, name));
    return pairing;
}

std::string startingFen(const Match& match) {
    const Position position = *startingPosition(match.game(), match.setup());
    const Team turn = position.turn.value_or(Team::White);
    const bool skipped =
        position.skipped && enPassantPast(position.board, *position.skipped, other(turn), usualGait(other(turn)));
    return writePlacement(position.board) + (turn == Team::White ? " w " : " b ") + castlingField(position.board) +
           ' ' + (skipped ? spell(*position.skipped) : "-") + ' ' + spell(position.quietPlies) + ' ' +
           spell(std::max(1, position.moveNumber));
}

}  // namespace layon::pgn
