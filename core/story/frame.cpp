// What stands round the play: the headline, the opening, the close and the honours.
#include <algorithm>

#include "core/catalog/words.h"

#include "core/match/stand_in.h"
#include "core/review/timeline.h"
#include "core/story/beats.h"

namespace layon::story {
namespace {

using Tell = std::function<void(Narrator&)>;

// White, unless Black has won.
Team firstNamed(const Facts& facts) {
    return facts.match.view().outcome.value_or(Outcome{}).winner.value_or(Team::White);
}

Text lengthOf(Millis length, const Narrator& to) {
    const auto minutes = std::chrono::floor<std::chrono::minutes>(length).count();
    Text rest = to.words(minutes % 60 == 1 ? Phrase{"a minute"} : Phrase{"%1 minutes"}, {to.count(minutes % 60)});
    if (minutes < 60) return rest;
    const Text hours = to.words(minutes < 120 ? Phrase{"an hour"} : Phrase{"%1 hours"}, {to.count(minutes / 60)});
    return minutes % 60 == 0 ? hours : to.words(Phrase{"%1 and %2"}, {hours, rest});
}

void tellResult(const Facts& facts, Narrator& to) {
    const Setup& setup = facts.match.setup();
    const std::optional<Outcome> outcome = facts.match.view().outcome;
    const Text game{{to.translated(wordsOfGame(setup.game).title.pattern), herald::Span::Role::Quotation}};
    const Values values{to.team(firstNamed(facts)),
                        to.team(other(firstNamed(facts))),
                        game,
                        {{setup.occasion.value_or(Occasion{}).name, herald::Span::Role::Quotation}}};
    if (!outcome)
        to.tell(Phrase{"%1 and %2 had yet to finish their match of %3."}, values);
    else if (outcome->bothForfeit)
        to.tell(Phrase{"%1 and %2 both forfeited their match of %3."}, values);
    else if (outcome->winner)
        to.tell(setup.occasion ? Phrase{"%1 beat %2 in a match of %3 at %4."} : Phrase{"%1 beat %2 in a match of %3."},
                values);
    else
        to.tell(
            setup.occasion ? Phrase{"%1 and %2 drew a match of %3 at %4."} : Phrase{"%1 and %2 drew a match of %3."},
            values);

    const auto combats = std::ssize(facts.figures.combats);
    const bool isTimed = facts.figures.length >= std::chrono::minutes{1};
    const Values sizes{to.count(facts.figures.turns), to.count(combats), lengthOf(facts.figures.length, to)};
    if (facts.figures.turns > 1 && combats > 1)
        to.tell(isTimed ? Phrase{"It ran to %1 turns and %2 combats, in %3."}
                        : Phrase{"It ran to %1 turns and %2 combats."},
                sizes);
    else if (isTimed)
        to.tell(Phrase{"Play lasted %3."}, sizes);
}

Phrase termsOf(const std::string& victory) {
    if (victory == "first-king") return Phrase{"By the terms agreed, the first King to fall would lose the match."};
    if (victory == "lone-king")
        return Phrase{"By the terms agreed, a team would lose only when its King fell with no piece left beside him."};
    return Phrase{
        "By the terms agreed, a fallen King’s crown would pass on for as long as anyone was left to wear it."};
}

void tellFinalCombat(const Facts& facts, const event::CombatDecided& combat, Narrator& to) {
    const Piece& winner = combat.fighters[combat.winner];
    const bool wasCalled = std::ranges::any_of(facts.match.steps(), [](const Step& step) {
        return step.stands() && std::holds_alternative<action::FinalCombat>(step.entry.action);
    });
    to.tell(wasCalled ? Phrase{"The marshal called on the Kings to settle the match."}
                      : Phrase{"At last only the two Kings were left."});
    const std::optional<Text> margin = marginOf(combat, to);
    to.tell(combat.forfeited ? Phrase{"The final combat went to %1, since %2 forfeited it."}
            : margin         ? Phrase{"The final combat went to %1, who beat %2 %3."}
                             : Phrase{"The final combat went to %1, against %2."},
            {to.inRank(winner), to.fighter(combat.fighters[other(combat.winner)]), margin.value_or(Text{})});

    const Moment& start = facts.match.steps().front().after;
    const Piece& was = start.game->board()[winner.home];
    const std::string& name = start.lineup->fighter(winner.home);
    if (was.kind == Kind::King || name.empty() || name != to.moment().lineup->fighter(winner.home)) return;
    to.tell(was.team == winner.team ? Phrase{"%1 had begun the match as a %2."}
                                    : Phrase{"%1 had begun the match as a %2 of %3."},
            {to.who(winner), to.kind(was.kind), to.team(was.team)});
}

const event::Killed* lastKingKilled(const Facts& facts) {
    for (const Event& event : facts.match.steps()[facts.last].events)
        if (const auto* killed = std::get_if<event::Killed>(&event); killed && killed->piece.kind == Kind::King)
            return killed;
    return nullptr;
}

void tellEnding(const Facts& facts, const Outcome& outcome, Narrator& to) {
    const Text when = to.turn(std::max(1, facts.turnOf(facts.last)));
    const Values values{when, to.team(firstNamed(facts)), to.team(other(firstNamed(facts)))};
    const auto* combat = facts.eventAt<event::CombatDecided>(facts.last);
    switch (outcome.ending) {
    case Ending::FinalCombat: return tellFinalCombat(facts, *combat, to);
    case Ending::Checkmate: return to.tell(Phrase{"%2 gave checkmate on %1."}, values);
    case Ending::Stalemate: return to.tell(Phrase{"%1 brought stalemate."}, values);
    case Ending::TwoPasses: return to.tell(Phrase{"By %1 neither side could move."}, values);
    case Ending::AllHome: return to.tell(Phrase{"On %1 the last piece of %2 was home."}, values);
    case Ending::NeverLeft: return to.tell(Phrase{"On %1 time ran out for %3 to leave its own ranks."}, values);
    case Ending::Declared:
        return to.tell(Phrase{"It was ended on %1, and the reason given was %2"},
                       {when, herald::quoted(outcome.reason)});
    default: break;
    }
    const event::Killed* king = lastKingKilled(facts);
    if (!king) return to.tell(Phrase{"On %1, %3 had no King left."}, values);
    if (!king->by) return to.tell(Phrase{"The end came on %1, with the loss of %2."}, {when, to.inRank(king->piece)});
    const std::optional<Text> margin = combat ? marginOf(*combat, to) : std::nullopt;
    to.tell(combat && combat->forfeited ? Phrase{"The end came on %1, when %3 forfeited a combat to %2."}
            : margin                    ? Phrase{"The end came on %1, when %2 felled %3, %4."}
                                        : Phrase{"The end came on %1, when %2 felled %3."},
            {when, to.fighter(*king->by), to.inRank(king->piece), margin.value_or(Text{})});
}

}  // namespace

void addOpening(const Facts& facts, Beats& beats) {
    const auto add = [&](int interest, const Tell& tell) {
        beats.push_back({Topic::Setting, interest, 0, 0, tell, Place::Opening});
    };
    const Setup& setup = facts.match.setup();
    const Moment& start = facts.match.steps().front().after;
    const Board& board = start.game->board();
    add(Beat::always, [&facts](Narrator& to) { tellResult(facts, to); });

    const auto addBoth = [&](int interest, std::string TeamSetup::* office, const Phrase& wording) {
        if ((setup.teams[Team::White].*office).empty() || (setup.teams[Team::Black].*office).empty()) return;
        add(interest, [&setup, office, wording](Narrator& to) {
            to.tell(wording, {to.named(setup.teams[Team::White].*office, Team::White), to.team(Team::White),
                              to.named(setup.teams[Team::Black].*office, Team::Black), to.team(Team::Black)});
        });
    };
    addBoth(70, &TeamSetup::leader, Phrase{"%1 led %2, and %3 led %4."});
    addBoth(12, &TeamSetup::herald, Phrase{"%1 was the herald of %2, and %3 the herald of %4."});
    addBoth(8, &TeamSetup::bard, Phrase{"The bards were %1, for %2, and %3, for %4."});
    if (setup.occasion && !setup.occasion->marshal.empty())
        add(14, [&setup](Narrator& to) {
            to.tell(Phrase{"%1 was the marshal."}, {to.named(setup.occasion->marshal, std::nullopt)});
        });

    for (const Team team : bothTeams) {
        const Piece* king = board.standing(team, Kind::King);
        const Piece* queen = board.standing(team, Kind::Queen);
        if (!king || !queen || start.lineup->fighter(king->home).empty() || start.lineup->fighter(queen->home).empty())
            continue;
        add(20, [&start, king, queen](Narrator& to) {
            to.tellOneOf({Phrase{"%1 took the field with %2 as King and %3 as Queen."},
                          Phrase{"For %1, %2 wore the King’s crown and %3 the Queen’s."}},
                         {to.team(king->team), to.named(start.lineup->fighter(king->home), king->team),
                          to.named(start.lineup->fighter(queen->home), king->team)});
        });
    }

    const ByTeam<int> sizes{{board.countStanding(Team::White), board.countStanding(Team::Black)}};
    add(sizes[Team::White] == sizes[Team::Black] ? 6 : 58, [sizes](Narrator& to) {
        to.tell(
            sizes[Team::White] == sizes[Team::Black] ? Phrase{"Each side began with %2 on the board."}
                                                     : Phrase{"%1 began with %2 on the board, and %3 with %4."},
            {to.team(Team::White), to.count(sizes[Team::White]), to.team(Team::Black), to.count(sizes[Team::Black])});
    });
    if (!facts.match.game().has.combats) return;
    add(5, [](Narrator& to) {
        to.tell(Phrase{"No square could be taken for nothing: every capture had to be fought for."});
    });
    if (const std::string& victory = start.options->word(option::victory);
        victory == facts.match.now().options->word(option::victory))
        add(victory == "last-king" ? 22 : 45, [&victory](Narrator& to) { to.tell(termsOf(victory)); });
}

void addClose(const Facts& facts, Beats& beats) {
    const auto add = [&](Topic topic, int interest, const Tell& tell) {
        beats.push_back({topic, interest, facts.last, facts.turnOf(facts.last), tell, Place::Close});
    };
    const View view = facts.match.view();
    const Team first = firstNamed(facts);
    if (view.outcome)
        add(Topic::Setting, Beat::always,
            [&facts, outcome = *view.outcome](Narrator& to) { tellEnding(facts, outcome, to); });

    const ByTeam<review::Tally>& teams = facts.figures.teams;
    if (const std::int64_t kings =
            teams[Team::White][review::Figure::KingsLost] + teams[Team::Black][review::Figure::KingsLost];
        kings > 3)
        add(Topic::Tally, 74,
            [kings](Narrator& to) { to.tell(Phrase{"In all, %1 Kings had fallen."}, {to.count(kings)}); });
    if (facts.figures.combats.size() > 1)
        add(Topic::Tally, 64, [&teams, first](Narrator& to) {
            to.tell(Phrase{"Of the combats %1 won %2, and %3 won %4."},
                    {to.team(first), to.count(teams[first].combatsWon(), teams[other(first)].combatsWon()),
                     to.team(other(first)), to.count(teams[other(first)].combatsWon(), teams[first].combatsWon())});
        });
    if (view.teams[first].piecesHome || view.teams[first].standing + view.teams[other(first)].standing <= 2) return;
    add(Topic::Tally, 52,
        [ours = view.teams[first].standing, theirs = view.teams[other(first)].standing, first](Narrator& to) {
            to.tell(Phrase{"That left %1 with %2 standing, and %3 with %4."},
                    {to.team(first), to.count(ours, theirs), to.team(other(first)), to.count(theirs, ours)});
        });
}

Text headlineOf(const Facts& facts, Narrator& to) {
    to.goTo(facts.last);
    const std::optional<Outcome> outcome = facts.match.view().outcome;
    const Team first = firstNamed(facts);
    int deficit = 0;
    for (const review::ChartPoint& point : review::chart(facts.match))
        deficit = std::max(deficit, point.standing[other(first)] - point.standing[first]);
    const event::Killed* king = lastKingKilled(facts);
    const auto* combat = facts.eventAt<event::CombatDecided>(facts.last);
    const bool hasHero = outcome && !(combat && combat->forfeited) && king && king->by && king->by->team == first &&
                         !to.moment().lineup->fighter(king->by->home).empty();

    const Values values{to.team(first), to.team(other(first)), hasHero ? to.who(*king->by) : Text{}, to.count(deficit),
                        to.turn(facts.turnOf(facts.last))};
    if (!outcome)
        to.tell(Phrase{"%1 against %2: the story so far"}, values);
    else if (!outcome->winner)
        to.tell(Phrase{"No winner between %1 and %2"}, values);
    else if (deficit >= 4)
        to.tell(Phrase{"From %4 pieces down, victory for %1 over %2"}, values);
    else if (hasHero)
        to.tell(outcome->ending == Ending::FinalCombat ? Phrase{"%3 wins the duel of Kings for %1"}
                                                       : Phrase{"%3 fells the King to win it for %1"},
                values);
    else
        to.tell(outcome->ending == Ending::Checkmate ? Phrase{"Mate on %5: victory for %1 over %2"}
                                                     : Phrase{"Victory for %1 over %2"},
                values);
    return to.takeSentences().front();
}

std::vector<Text> honoursOf(const Facts& facts, Narrator& to) {
    constexpr std::ptrdiff_t mostSharing = 2;
    const auto honour = [&](const Phrase& wording, const std::function<std::int64_t(const review::Tally&)>& scoreOf) {
        std::int64_t best = 0;
        for (const review::Fighter& fighter : facts.figures.fighters) best = std::max(best, scoreOf(fighter.tally));
        std::vector<Text> names;
        for (const review::Fighter& fighter : facts.figures.fighters)
            if (scoreOf(fighter.tally) == best)
                names.push_back(fighter.isNamed || isStandIn(fighter.name)
                                    ? to.person(fighter.name, fighter.pieces.back().team)
                                    : to.piece(fighter.pieces.front()));
        if (best > 0 && std::ssize(names) <= mostSharing) to.tell(wording, {to.list(names), herald::number(best)});
    };
    using review::Figure;
    if (facts.match.game().has.combats) {
        honour(Phrase{"Most combats won: %1 (%2)"}, &review::Tally::combatsWon);
        honour(Phrase{"Most Kings felled: %1 (%2)"},
               [](const review::Tally& tally) { return tally[Figure::KingsFelled]; });
        honour(Phrase{"Most prisoners taken: %1 (%2)"},
               [](const review::Tally& tally) { return tally[Figure::PrisonersTaken]; });
    } else {
        honour(Phrase{"Most pieces taken: %1 (%2)"},
               [](const review::Tally& tally) { return tally[Figure::PiecesTaken]; });
    }
    return to.takeSentences();
}

}  // namespace layon::story
