#include <set>

#include "core/board/geometry.h"
#include "core/board/position.h"
#include "core/record/record.h"
#include "tests/support/catch.h"
#include "tests/support/random_player.h"

using namespace layon;

namespace {

std::string orDash(const std::optional<Home>& home) { return home ? spell(*home) : "-"; }

// All that can be seen of a moment, but for the hold, which an undo leaves alone.
std::string describe(const Moment& moment) {
    const View view = moment.view();
    std::string text = spell(view.prompt) + ' ' + spell(view.turn) + ' ' + orDash(view.subject) + ' ';
    if (view.outcome) text += spell(*view.outcome);
    if (const auto clock = moment.clock()) text += spell(clock->remaining.count());
    if (view.combat)
        for (const Side side : bothSides)
            text += spell(view.combat->wins[side]) + '/' + spell(view.combat->needs[side]);
    for (const TeamView& team : view.teams.values)
        text += orDash(team.gambit) + orDash(team.successor) + spell(team.substitutions.value_or(Count{}).used) +
                spell(team.ransoms.value_or(Count{}).used);
    for (const PieceView& piece : view.pieces)
        text += '\n' + spell(piece.home) + fenLetter(piece) + spell(piece.status) + spell(piece.square) +
                orDash(piece.heldBy) + (piece.moved ? " moved " : " ") + (piece.rogue ? "rogue " : "") +
                spell(piece.health.value_or(Health{}).left) + moment.lineup->fighter(piece.home);
    for (const Action& action : moment.listedActions()) text += '\n' + spell(action);
    return text;
}

// Empty if all is well.
std::string faultInPieces(const Match& match) {
    const View view = match.view();
    const Board& board = match.now().game->board();
    std::set<Home> homes;
    std::set<Square> squares;
    for (const PieceView& piece : view.pieces) {
        homes.insert(piece.home);
        if (piece.onBoard() && !squares.insert(piece.square).second) return "two pieces on " + spell(piece.square);
        if (piece.onBoard() && board.at(piece.square) != &board[piece.home]) return "lost " + spell(piece.home);
        if (piece.heldBy.has_value() != (piece.status == Status::Imprisoned)) return "captor of " + spell(piece.home);
        if (piece.heldBy) {
            const Piece& rook = board[*piece.heldBy];
            if (rook.kind != Kind::Rook || !rook.onBoard() || rook.team == piece.team) return "unfit captor";
        }
        if (piece.status == Status::Captured && piece.kind != Kind::Queen) return "captured " + spell(piece.home);
        if (view.prompt == Prompt::Move &&
            (piece.status == Status::Returning || piece.rogue || piece.mark != Mark::Staying))
            return "left over from a combat: " + spell(piece.home);
    }
    for (const Piece& piece : match.steps().front().after.game->board().pieces())
        if (homes.erase(piece.home) == 0) return "no trace of " + spell(piece.home);
    if (!homes.empty()) return "a piece from nowhere";
    for (const Team team : bothTeams)
        if (match.game().has.combats && view.prompt == Prompt::Move && board.countStanding(team, Kind::King) != 1)
            return "not one King";
    return {};
}

std::string faultInActions(const Match& match) {
    const Actions listed = match.listedActions();
    if (listed.empty() != (match.prompt() == Prompt::Over)) return "actions do not fit the prompt";
    std::set<std::string> lines;
    for (const Action& action : listed) {
        if (!lines.insert(spell(action)).second) return "listed twice: " + spell(action);
        if (const auto step = match.preview(action); !step) return spell(action) + ": " + explain(step.error());
    }
    return {};
}

// A game with check refuses to start from a board on which the team that has just moved is in check.
std::string faultInCheck(const Match& match, const Moment& after, Team mover) {
    if (match.game().has.combats || after.game->view().turn == mover) return {};
    const std::string position = writePlacement(after.game->board()) + (mover == Team::White ? " b" : " w");
    const Result<Match> fresh = Match::start(match.game(), {.game = match.setup().game, .position = position});
    return !fresh && fresh.error().why.pattern.ends_with("start in check") ? "the mover is in check" : "";
}

std::string faultInUndo(const Match& match, const Moment& before) {
    const Step& last = match.steps().back();
    if (last.undoable != match.actionCount()) return {};
    return describe(match.preview(action::Undo{}).value().after) == describe(before.later(last.entry.at))
               ? ""
               : "undo does not restore";
}

// A record that replays to the same state after each action also does so when it is cut short there.
void checkRecord(const Match& match, const std::vector<Moment>& moments) {
    const std::string text = record::write(match, record::Audience::Marshal);
    std::size_t differing = 0;
    const auto replayed = record::replay(text, [&](const Match& again) {
        if (describe(again.now()) != describe(moments[again.actionCount()])) ++differing;
    });
    INFO(text);
    REQUIRE(replayed);
    CHECK(differing == 0);
    CHECK(replayed->setup() == match.setup());
    CHECK(record::write(*replayed, record::Audience::Marshal) == text);
}

void playMatch(const GameInfo& game, std::uint32_t seed, std::size_t length, std::set<std::string>& prompts) {
    INFO(game.name << ", seed " << seed);
    test::RandomPlayer player{seed};
    Match match = Match::start(game, player.setupFor(game)).value();
    std::vector<Moment> moments{match.now()};  // As each was at the time: `played` changes the match's own.
    while (match.prompt() != Prompt::Over && match.actionCount() < length) {
        const bool isOpen = player.oneIn(6);
        const Action action = isOpen ? player.openAction(match) : player.listedAction(match);
        const Team mover = match.view().turn;
        if (!match.play(Entry{action, player.laterTime(match), player.oneIn(20)})) {
            REQUIRE(isOpen);
            continue;
        }
        prompts.insert(spell(match.prompt()));
        const std::string fault = faultInPieces(match) + faultInActions(match) + faultInUndo(match, moments.back()) +
                                  (isOpen ? "" : faultInCheck(match, match.now(), mover));
        if (!fault.empty()) FAIL(fault << '\n' << record::write(match, record::Audience::Marshal));
        moments.push_back(match.now());
    }
    checkRecord(match, moments);
}

}  // namespace

TEST_CASE("Random matches of every game stay sound") {
    std::set<std::string> prompts;
    for (const GameInfo& game : games())
        for (std::uint32_t seed = 1; seed <= (game.has.combats ? 30U : 4U); ++seed)
            playMatch(game, seed, game.has.combats ? 700 : 150, prompts);

    for (const char* prompt : {"gambit", "opening", "move", "passage", "clear", "fight", "release", "mercy", "promote",
                               "rogue", "return", "proclaim", "throne", "square", "over"}) {
        INFO(prompt);
        CHECK(prompts.contains(prompt));
    }
}

TEST_CASE("No listed action leaves the mover in check, where converts are promoted and change back") {
    int promotions = 0;
    for (std::uint32_t seed = 1; seed <= 20; ++seed) {
        test::RandomPlayer player{seed};
        Match match =
            record::replay("game reality\noption convert-turns 1\nposition 6b1/7P/8/4k3/8/3K4/P6p/6B1 b\nconvert g8 a2")
                .value();
        while (match.prompt() != Prompt::Over && match.actionCount() < 6) {
            for (const Action& action : match.listedActions()) {
                INFO(record::write(match, record::Audience::Marshal) << spell(action));
                CHECK(faultInCheck(match, match.preview(action).value().after, match.view().turn).empty());
                if (const auto* move = std::get_if<action::Move>(&action); move && move->promotion) ++promotions;
            }
            REQUIRE(match.play(Entry{player.listedAction(match)}));
        }
    }
    CHECK(promotions > 0);
}
