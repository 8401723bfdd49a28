#include "core/herald/ceremony.h"

#include <algorithm>

#include "core/herald/phrases/ceremony.h"
#include "core/herald/tell.h"
#include "core/text/text.h"

namespace layon::herald {
namespace {

// More names than this are no longer an honour, and too many to cry.
constexpr std::size_t mostHonoured = 4;

class Verses {
public:
    explicit Verses(Speaker& speaker) : m_speaker(speaker) {}

    void add(Text text) { m_verses.push_back({std::move(text), m_speaker.takePeople()}); }
    void add(const Wording& wording, Values values = {}) { add(m_speaker.say(wording, values, m_verses.size())); }
    std::vector<Verse> take() { return std::move(m_verses); }

private:
    Speaker& m_speaker;
    std::vector<Verse> m_verses;
};

void introduceTeam(Verses& verses, Speaker& speaker, Team team, Introductions length) {
    const TeamSetup& setup = speaker.match().setup().teams[team];
    const bool isFull = length == Introductions::Full;
    const int standing = speaker.board().countStanding(team);
    Text first = speaker.say(phrase::teamIs, {speaker.team(team)}, static_cast<std::size_t>(team));
    append(first, speaker.say(standing == 1 ? phrase::strengthIsOne : phrase::strengthIs, {number(standing)}));
    verses.add(std::move(first));
    if (!setup.leader.empty()) verses.add(phrase::leaderIs, {speaker.leader(team)});
    if (isFull && !setup.herald.empty()) verses.add(phrase::heraldIs, {speaker.herald(team)});
    if (isFull && !setup.bard.empty()) verses.add(phrase::bardIs, {speaker.bard(team)});

    std::vector<Piece> pieces{speaker.board().pieces().begin(), speaker.board().pieces().end()};
    std::ranges::sort(pieces, {}, [](const Piece& piece) { return std::pair{piece.kind, piece.home}; });
    for (const Piece& piece : pieces) {
        if (piece.team != team || !piece.onBoard() || speaker.moment().lineup->fighter(piece.home).empty()) continue;
        if (piece.kind == Kind::King || piece.kind == Kind::Queen)
            verses.add(phrase::royalIs, {speaker.who(piece), speaker.kind(piece.kind)});
        else if (isFull)
            verses.add(phrase::fighterIs, {speaker.who(piece), speaker.kind(piece.kind), square(piece.square)});
    }
}

// How often each person did one kind of deed. An unnamed fighter is a different person for each piece.
class Tally {
public:
    void credit(const Step& step, const Who& piece) {
        const std::string& fighter = step.after.lineup->fighter(piece.home);
        const auto known = std::ranges::find_if(m_doers, [&](const Doer& doer) {
            return fighter.empty() ? doer.fighter.empty() && doer.piece.home == piece.home : doer.fighter == fighter;
        });
        Doer& doer = known == m_doers.end() ? m_doers.emplace_back(Doer{piece, fighter}) : *known;
        m_most = std::max(m_most, ++doer.count);
        ++m_total;
    }

    int total() const { return m_total; }

    void honourBest(Verses& verses, Speaker& speaker, const Wording& wording) const {
        honour(verses, speaker, wording, m_most);
    }

    void honour(Verses& verses, Speaker& speaker, const Wording& wording, int least = 1) const {
        const auto count = static_cast<std::size_t>(
            std::ranges::count_if(m_doers, [&](const Doer& doer) { return doer.count >= least; }));
        if (count == 0 || count > mostHonoured) return;
        std::vector<Text> names;
        for (const Doer& doer : m_doers)
            if (doer.count >= least) names.push_back(speaker.who(doer.piece, doer.fighter));
        verses.add(wording, {speaker.list(names), number(least)});
    }

private:
    struct Doer {
        Who piece;
        std::string fighter;
        int count = 0;
    };
    std::vector<Doer> m_doers;
    int m_most = 0;
    int m_total = 0;
};

struct Deeds {
    Tally combats;
    Tally prisoners;
    Tally pieces;
    Tally kings;
    Tally crowns;

    void note(const Step& step, const Event& event) {
        if (const auto* const decided = std::get_if<event::CombatDecided>(&event))
            combats.credit(step, decided->fighters[decided->winner]);
        if (const auto* const imprisoned = std::get_if<event::Imprisoned>(&event))
            prisoners.credit(step, imprisoned->rook);
        if (const auto* const crowned = std::get_if<event::Crowned>(&event)) crowns.credit(step, crowned->heir);
        if (const auto* const killed = std::get_if<event::Killed>(&event); killed && killed->by) {
            if (killed->cause == event::Cause::Taken) pieces.credit(step, *killed->by);
            if (killed->piece.kind == Kind::King) kings.credit(step, *killed->by);
        }
    }
};

}  // namespace

std::vector<Verse> opening(const Match& match, std::size_t step, Introductions length, const Voice& voice) {
    Speaker speaker{match, step, voice};
    Verses verses{speaker};
    const Setup& setup = match.setup();
    verses.add(phrase::welcome, {speaker.team(Team::White), speaker.team(Team::Black)});
    if (length == Introductions::Full && !isBlank(setup.title))
        verses.add(phrase::titleIs, {{{setup.title, Span::Role::Quotation}}});
    if (length == Introductions::Full && setup.occasion && !setup.occasion->marshal.empty())
        verses.add(phrase::marshalIs, {speaker.person(setup.occasion->marshal, std::nullopt)});
    for (const Team team : bothTeams) introduceTeam(verses, speaker, team, length);
    verses.add(phrase::letUsBegin);
    return verses.take();
}

std::vector<Verse> closing(const Match& match, const Voice& voice) {
    if (match.prompt() != Prompt::Over) return {};
    Deeds deeds;
    for (const Step& step : match.steps())
        if (step.stands())
            for (const Event& event : step.events) deeds.note(step, event);

    Telling telling{match, match.actionCount(), voice};
    Verses verses{telling};
    tell(telling, event::Ended{*match.view().outcome});
    verses.add(telling.lines.back().text);
    const int combats = deeds.combats.total();
    if (combats > 0) verses.add(combats == 1 ? phrase::oneCombat : phrase::combats, {number(combats)});
    deeds.combats.honourBest(verses, telling, phrase::mostCombats);
    deeds.prisoners.honourBest(verses, telling, phrase::mostPrisoners);
    deeds.pieces.honourBest(verses, telling, phrase::mostTaken);
    deeds.kings.honour(verses, telling, phrase::felledKings);
    deeds.crowns.honour(verses, telling, phrase::woreTheCrown);
    verses.add(phrase::thanks);
    return verses.take();
}

}  // namespace layon::herald
