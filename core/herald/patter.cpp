#include "core/herald/patter.h"

#include <algorithm>

#include "core/board/geometry.h"
#include "core/catalog/words.h"
#include "core/herald/speaker.h"

namespace layon::herald {
namespace {

using Is = Patter::Topic::Is;

constexpr int turnsBetweenStates = 8;

// What the team to move could bring about.
struct Prospect {
    View view;
    std::vector<BySide<Piece>> attacks;
    bool promotes = false;
    bool asksPassage = false;

    explicit Prospect(const Game& game) : view(game.view()) {
        for (const Choice& choice : game.choices()) {
            const auto* move = std::get_if<action::Move>(&choice.action);
            if (!move) continue;
            const Piece& piece = *view.at(move->from);
            if (const Piece* victim = view.at(move->to)) attacks.push_back({{piece, *victim}});
            promotes = promotes || (piece.kind == Kind::Pawn && move->to.rank() == farRank(piece.team));
            asksPassage = asksPassage || (move->via && view.at(*move->via));
        }
    }

    bool involves(Kind kind) const {
        return std::ranges::any_of(attacks, [&](const BySide<Piece>& pair) {
            return pair[Side::Attacker].kind == kind || pair[Side::Defender].kind == kind;
        });
    }
    bool threatensJailer() const {
        return std::ranges::any_of(
            attacks, [&](const BySide<Piece>& pair) { return !view[pair[Side::Defender].home].prisoners.empty(); });
    }
    bool mayRansom() const {
        return std::ranges::any_of(view.pieces, [&](const Piece& piece) {
            return piece.status == Status::Captured &&
                   view.teams[piece.team].ransoms->used < view.teams[piece.team].ransoms->limit;
        });
    }
    int standing() const { return view.teams[Team::White].standing + view.teams[Team::Black].standing; }
};

struct Lesson {
    Phrase words;
    bool (*isNear)(const Prospect&);
    bool (*holdsIn)(const View&) = [](const View&) { return true; };  // Under the house options.

    bool isDue(const Prospect& now) const { return holdsIn(now.view) && isNear(now); }
};

// The most pressing first.
const std::vector<Lesson>& lessons() {
    static const std::vector<Lesson> all{
        // clang-format off
        {Phrase{"Here no piece is simply taken. The two fighters meet, and the winner has the square."},
         [](const Prospect& now) { return !now.attacks.empty(); }},
        {Phrase{"A King is not checked, but fought. Whoever attacks him must win two rounds of three."},
         [](const Prospect& now) { return now.involves(Kind::King); }},
        {Phrase{"Today the first King to fall loses the match."},
         [](const Prospect& now) { return now.involves(Kind::King); },
         [](const View& view) { return !view.crownsPass; }},
        {Phrase{"If a King falls, the crown passes on: to his successor, his Gambit or his Queen, "
                "or else to a piece of the other team."},
         [](const Prospect& now) { return now.involves(Kind::King); },
         [](const View& view) { return view.crownsPass; }},
        {Phrase{"Whoever beats a Rook that holds prisoners must choose: spare it and free them, or kill them all."},
         [](const Prospect& now) { return now.threatensJailer(); }},
        {Phrase{"A captured Queen may yet come back, if her bard pays a ransom or wins a challenge."},
         [](const Prospect& now) { return now.mayRansom(); },
         [](const View& view) { return view.teams[Team::White].ransoms->limit > 0; }},
        {Phrase{"A Queen who loses a fight for a square is not killed, but captured."},
         [](const Prospect& now) { return now.involves(Kind::Queen); }},
        {Phrase{"A Bishop is hard to kill. In a fight for a square, any other kind of piece must beat it twice."},
         [](const Prospect& now) { return now.involves(Kind::Bishop); }},
        {Phrase{"A Rook takes prisoners. Any enemy pawn, Knight or Bishop that it beats for a square is led away."},
         [](const Prospect& now) { return now.involves(Kind::Rook); }},
        {Phrase{"A pawn that reaches the far rank becomes a Rook, a Knight or a Bishop, and never a Queen."},
         [](const Prospect& now) { return now.promotes; }},
        {Phrase{"A Knight does not leap here. It walks, and must ask passage of everyone in its way."},
         [](const Prospect& now) { return now.asksPassage; }},
        {Phrase{"Bystanders who stay on the field may join a fight from their own squares, at their own risk."},
         [](const Prospect& now) { return now.attacks.size() > 2; }},
        {Phrase{"If only the two Kings are left, they will fight for the match."},
         [](const Prospect& now) { return now.standing() <= 5; }},
        // clang-format on
    };
    return all;
}

// Those on the board who are named: whoever moved last, and then the team to move.
std::vector<Piece> worthNaming(const Moment& moment, const View& view) {
    std::vector<Piece> pieces;
    for (const Piece& piece : view.pieces)
        if (piece.onBoard() && !moment.lineup->fighter(piece.home).empty()) pieces.push_back(piece);
    std::ranges::stable_sort(pieces, {}, [&](const Piece& piece) {
        return std::pair{!view.lastMove || view.lastMove->to != piece.square, piece.team != view.turn};
    });
    return pieces;
}

Text dayOf(Speaker& speaker, const Piece& piece, const std::string& name) {
    int won = 0;
    int fought = 0;
    for (const Step& step : speaker.match().steps())
        for (const Event& event : step.events)
            if (const auto* combat = std::get_if<event::CombatDecided>(&event); combat && step.stands())
                for (const Side side : bothSides) {
                    if (step.after.lineup->fighter(combat->fighters[side].home) != name) continue;
                    ++fought;
                    won += side == combat->winner ? 1 : 0;
                }
    if (won == 0) return {};
    const Phrase wording = fought == 1 ? Phrase{"%1, on %2, has fought once in this match, and won."}
                           : won == 2 && fought == 2
                               ? Phrase{"%1, on %2, has fought twice in this match, and won both times."}
                           : won == fought ? Phrase{"%1, on %2, has fought %4 times in this match, and never lost."}
                                           : Phrase{"%1, on %2, has won %3 of %4 combats in this match."};
    return speaker.say({wording.pattern}, {speaker.who(piece), square(piece.square), number(won), number(fought)});
}

int scoreOf(const View& view, Team team) {
    return view.teams[team].piecesHome.value_or(Count{view.teams[team].standing}).used;
}

Text wordsFor(const Patter::Topic& topic, Speaker& speaker, const View& view) {
    if (topic.is == Is::Rule) {
        if (!speaker.match().game().has.combats)
            return speaker.say({wordsOfGame(speaker.match().setup().game).summary.pattern});
        const Lesson& lesson = lessons()[static_cast<std::size_t>(topic.number)];
        return lesson.isDue(Prospect{*speaker.moment().game}) ? speaker.say({lesson.words.pattern}) : Text{};
    }
    if (topic.is == Is::State) {
        const auto count = [&](Team team) { return number(scoreOf(view, team)); };
        const Phrase wording = view.teams[Team::White].piecesHome
                                   ? Phrase{"It is turn %1. Pieces home: %2 for %3, and %4 for %5."}
                                   : Phrase{"It is turn %1. Still standing: %2 for %3, and %4 for %5."};
        return speaker.say({wording.pattern}, {number(view.turnNumber), count(Team::White), speaker.team(Team::White),
                                               count(Team::Black), speaker.team(Team::Black)});
    }

    const std::vector<Piece> pieces = worthNaming(speaker.moment(), view);
    const auto piece = std::ranges::find(
        pieces, topic.name, [&](const Piece& each) { return speaker.moment().lineup->fighter(each.home); });
    if (piece == pieces.end()) return {};
    if (topic.is == Is::Day) return dayOf(speaker, *piece, topic.name);
    const Person* person = personNamed(speaker.match().setup(), topic.name);
    const std::string detail = !person ? "" : topic.is == Is::Group ? person->group : person->boast;
    if (detail.empty()) return {};
    const Phrase wording = topic.is == Is::Group ? Phrase{"The %3 on %2 is %1, who comes to us from %4."}
                                                 : Phrase{"%1, the %3 on %2, makes this boast: %4"};
    return speaker.say({wording.pattern},
                       {speaker.who(*piece), square(piece->square), speaker.kind(piece->kind),
                        topic.is == Is::Group ? Text{{detail, Span::Role::Quotation}} : quoted(detail)});
}

}  // namespace

// A rule if one is due, and one thing more.
void Patter::chooseAt(const Match& match, std::size_t step) {
    const Moment& moment = match.steps()[step].after;
    const auto take = [&](const Topic& topic) {
        const bool isNew = m_used.insert(topic).second;
        if (isNew) m_current.push_back(topic);
        return isNew;
    };
    m_current.clear();
    m_turn = moment.game->turnNumber();

    const Prospect prospect{*moment.game};
    if (!match.game().has.combats) take({Is::Rule});
    for (std::size_t rule = 0; match.game().has.combats && rule < lessons().size(); ++rule)
        if (lessons()[rule].isDue(prospect) && take({Is::Rule, static_cast<int>(rule)})) break;

    const Topic state{Is::State, 100 * scoreOf(prospect.view, Team::White) + scoreOf(prospect.view, Team::Black)};
    if (m_turn % turnsBetweenStates == 0 && take(state)) return;
    for (const Piece& piece : worthNaming(moment, prospect.view)) {
        const std::string& name = moment.lineup->fighter(piece.home);
        const Person* person = personNamed(match.setup(), name);
        if (m_fights[name] > 1 && take({Is::Day, m_fights[name] / 2, name})) return;
        if (person && !person->boast.empty() && take({Is::Boast, 0, name})) return;
        if (person && !person->group.empty() && take({Is::Group, 0, name})) return;
    }
    if (m_current.empty() && m_turn > 1) take(state);
}

void Patter::countFights(const Step& step, int each) {
    for (const Event& event : step.events)
        if (const auto* combat = std::get_if<event::CombatDecided>(&event))
            for (const Side side : bothSides) m_fights[step.after.lineup->fighter(combat->fighters[side].home)] += each;
}

std::vector<Text> Patter::latest(const Match& match, const Voice& voice) {
    for (; m_seen < match.steps().size(); ++m_seen) {
        const Step& step = match.steps()[m_seen];
        countFights(step, 1);
        for (const std::size_t undone : step.takesBack) countFights(match.steps()[undone], -1);
        for (const Event& event : step.events) {
            if (std::holds_alternative<event::TurnBegan>(event) && step.after.prompt() == Prompt::Move)
                chooseAt(match, m_seen);
        }
    }
    if (match.prompt() != Prompt::Move || match.now().heldSince || match.now().game->turnNumber() != m_turn) return {};

    Speaker speaker{match, match.actionCount(), voice};
    const View view = match.view();
    std::vector<Text> lines;
    for (const Topic& topic : m_current)
        if (Text line = wordsFor(topic, speaker, view); !line.empty()) lines.push_back(std::move(line));
    return lines;
}

std::vector<std::string> rulesToExplain(const Match& match, const Translate& translate) {
    if (!match.game().has.combats) return {say(wordsOfGame(match.setup().game).summary, translate)};

    std::vector<std::string> rules;
    for (const Lesson& lesson : lessons())
        if (lesson.holdsIn(match.view())) rules.push_back(say(lesson.words, translate));
    return rules;
}

}  // namespace layon::herald
