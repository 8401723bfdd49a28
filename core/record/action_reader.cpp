#include "core/record/action_reader.h"

#include "core/text/text.h"

namespace layon::record {
namespace {

using namespace action;

Action readMove(Words& words) {
    Move move{words.square(), words.square()};
    if (words.accept("via"))
        move.via = words.square();
    else if (!words.atEnd() && !words.nextIs("by"))
        move.promotion = words.oneOf<Kind>();
    return move;
}

Action readSubstitute(Words& words) {
    const Square piece = words.square();
    return words.nextIsHome() ? Substitute{piece, {}, words.home()} : Substitute{piece, words.text()};
}

Action readEnd(Words& words) {
    End end{words.oneOfOr<Team>("draw"), words.text()};
    end.bothForfeit = !end.winner && words.accept("forfeited");
    return end;
}

Action readNote(Words& words) {
    const bool isPrivate = words.accept("private");
    const std::string text = words.text();
    return words.accept("after") ? Note{text, isPrivate, NoteKind::Annotation, words.count()} : Note{text, isPrivate};
}

template <NoteKind star, NoteKind diagram>
Action readMark(Words& words) {
    const NoteKind kind = words.either("star", "diagram") ? star : diagram;
    if (!words.accept("after")) words.misfit();
    return Note{"", false, kind, words.count()};
}

Action readStory(Words& words) {
    const int revision = words.count();
    return Note{words.text(), false, NoteKind::Story, revision};
}

Action readClock(Words& words) {
    if (words.accept("stop")) return ClockStop{true};
    if (words.accept("start")) return ClockStop{false};
    if (words.either("restart", "add")) return ClockRestart{};
    return ClockAdd{std::chrono::seconds{words.count()}};
}

Action readPlayed(Words& words) {
    Played played{words.home(), words.text()};
    if (words.accept("after")) played.after = words.count();
    return played;
}

Action readAmend(Words& words) {
    const Undo amend{words.count()};
    if (amend.amended == 0) words.require(refuse("An amendment takes back at least one action", Rule{"12.7"}));
    return amend;
}

Change readChange(Words& words) {
    if (words.accept("turn")) return SetTurn{words.oneOf<Team>()};
    if (words.accept("substitutions")) return SetSubstitutions{words.oneOf<Team>(), words.count()};
    if (words.accept("ransoms")) return SetRansoms{words.oneOf<Team>(), words.count()};
    if (words.accept("successor"))
        return SetSuccessor{words.oneOf<Team>(), words.accept("none") ? std::nullopt : std::optional{words.home()}};
    if (words.accept("gambit"))
        return SetGambit{words.oneOf<Team>(), words.accept("none") ? std::nullopt : std::optional{words.home()}};

    const Home piece = words.home();
    if (words.accept("on")) return SetSquare{piece, words.square()};
    if (words.accept("held-by")) return SetCaptor{piece, words.home()};
    if (words.accept("kind")) return SetKind{piece, words.oneOf<Kind>()};
    if (words.accept("team")) return SetTeam{piece, words.oneOf<Team>()};
    return SetStatus{piece, words.oneOf<Status>()};
}

Action readPlayStands(Words& words) {
    PlayStands correction{{}, words.text()};
    do correction.changes.push_back(readChange(words));
    while (words.accept("and"));
    return correction;
}

template <typename Plain>
Action alone(Words&) {
    return Plain{};
}

template <typename OnSquare>
Action withSquare(Words& words) {
    return OnSquare{words.square()};
}

template <typename WithText>
Action withText(Words& words) {
    return WithText{words.text()};
}

struct Grammar {
    std::string_view form;  // Its first word is the keyword.
    Action (*read)(Words&);
};

// The members of a braced list are read in order.
// clang-format off
constexpr Grammar grammars[] = {
    {"move FROM TO, with a Knight's `via SQUARE` or a promotion's KIND", readMove},
    {"round attacker|defender|double", [](Words& w) -> Action { return Round{w.oneOfOr<Side>("double")}; }},
    {"layon", alone<LayOn>},
    {"resume", alone<Resume>},
    {"undo", alone<Undo>},
    {"gambit SQUARE", withSquare<Gambit>},
    {"opening white|black near|far", [](Words& w) -> Action { return Opening{w.oneOf<Team>(), w.oneOf<FieldEnd>()}; }},
    {"pass", alone<Pass>},
    {"promote KIND", [](Words& w) -> Action { return Promote{w.oneOf<Kind>()}; }},
    {"cleared SQUARE|all", [](Words& w) { return w.accept("all") ? Action{ClearedAll{}} : Cleared{w.square()}; }},
    {"stays SQUARE", withSquare<Stays>},
    {"forfeit attacker|defender", [](Words& w) -> Action { return Forfeit{w.oneOf<Side>()}; }},
    {"release @HOME", [](Words& w) -> Action { return Release{w.home()}; }},
    {"spare", alone<Spare>},
    {"kill", alone<Kill>},
    {"square SQUARE", withSquare<PickSquare>},
    {"interfere SQUARE", withSquare<Interfere>},
    {"crossed SQUARE", withSquare<Crossed>},
    {"strike attacker|defender SQUARE killed|survived",
     [](Words& w) -> Action { return Strike{w.oneOf<Side>(), w.square(), w.either("killed", "survived")}; }},
    {"rogue SQUARE", withSquare<Rogue>},
    {"hunt SQUARE", withSquare<Hunt>},
    {"stand", alone<Stand>},
    {"passage granted|challenge|ruse|fight|barred",
     [](Words& w) -> Action { return Passage{w.oneOf<PassageAnswer>(), w.textIfAny()}; }},
    {"ransom white|black offered|withdrawn|paid",
     [](Words& w) -> Action { return Ransom{w.oneOf<Team>(), w.oneOf<RansomStep>(), w.textIfAny()}; }},
    {"challenge white|black won|lost",
     [](Words& w) -> Action { return Challenge{w.oneOf<Team>(), w.either("won", "lost"), w.textIfAny()}; }},
    {"successor white|black SQUARE", [](Words& w) -> Action { return Successor{w.oneOf<Team>(), w.square()}; }},
    {"proclaim SQUARE", withSquare<Proclaim>},
    {"throne", alone<Throne>},
    {"stay", alone<Stay>},
    {"portal SQUARE", withSquare<Portal>},
    {"through SQUARE", withSquare<Through>},
    {"call FROM TO", [](Words& w) -> Action { return Call{w.square(), w.square()}; }},
    {"convert BISHOP TARGET", [](Words& w) -> Action { return Convert{w.square(), w.square()}; }},
    {"swap SQUARE KIND", [](Words& w) -> Action { return Swap{w.square(), w.oneOf<Kind>()}; }},
    {"shield SQUARE", withSquare<Shield>},
    {"take", alone<Take>},
    {"substitute SQUARE \"name\"|@HOME", readSubstitute},
    {"remove SQUARE \"why\"", [](Words& w) -> Action { return Remove{w.square(), w.text()}; }},
    {"place SQUARE|@HOME TO \"why\"", [](Words& w) -> Action { return Place{w.pieceName(), w.square(), w.text()}; }},
    {"assign SQUARE|@HOME \"name\"", [](Words& w) -> Action { return Assign{w.pieceName(), w.text()}; }},
    {"hold", alone<Hold>},
    {"continue", alone<Continue>},
    {"note \"text\", or note private \"text\", with `after ACTIONS` for a past moment", readNote},
    {"mark star|diagram after ACTIONS", readMark<NoteKind::Star, NoteKind::Diagram>},
    {"unmark star|diagram after ACTIONS", readMark<NoteKind::NoStar, NoteKind::NoDiagram>},
    {"story REVISION \"text\"", readStory},
    {"end white|black|draw \"why\"", readEnd},
    {"play-stands \"why\" CHANGE and CHANGE …, such as: @e2 on e4 and turn black", readPlayStands},
    {"house OPTION VALUE", [](Words& w) -> Action { return House{w.keyword(), w.keyword()}; }},
    {"clock add SECONDS, or clock restart|stop|start", readClock},
    {"final-combat \"why\"", withText<FinalCombat>},
    {"clear-for-final \"why\"", [](Words& w) -> Action { return FinalCombat{w.text(), true}; }},
    {"played @HOME \"name\" after ACTIONS", readPlayed},
    {"amend ACTIONS", readAmend},
    {"adjourn \"why\"", withText<Adjourn>},
};
// clang-format on

}  // namespace

Result<Action> readAction(Words& words) {
    const std::string keyword = words.keyword();
    for (const Grammar& grammar : grammars) {
        if (grammar.form.substr(0, grammar.form.find(' ')) != keyword) continue;
        Action action = grammar.read(words);
        action.byComputer = words.accept("by");
        if (action.byComputer && !words.accept("computer")) words.misfit();
        if (const Checked finished = words.finish(grammar.form); !finished) return refusalOf(finished);
        return action;
    }
    if (!keyword.empty()) return refuse("“%1” is neither an action nor a set-up line", noRule, excerpt(keyword));
    return words.fault() ? Refused{*words.fault()} : refuse("The line has no action");
}

}  // namespace layon::record
