#include "core/review/tables.h"

#include <algorithm>

#include "core/herald/chronicle.h"
#include "core/herald/names.h"
#include "core/review/headline.h"

namespace layon::review {
namespace {

using Cells = std::vector<std::string>;
using herald::matchTime;

Cells operator+(Cells cells, const Cells& more) {
    cells.insert(cells.end(), more.begin(), more.end());
    return cells;
}

Cells deedCells(const Tally& tally) {
    return {score(tally.combatsWon(), tally.combatsLost()),
            score(tally[Figure::AttacksWon], tally[Figure::AttacksLost]),
            score(tally[Figure::DefencesWon], tally[Figure::DefencesLost]),
            score(tally[Figure::RoundsWon], tally[Figure::RoundsLost]),
            spell(tally[Figure::PrisonersTaken]),
            spell(tally[Figure::PrisonersFreed]),
            spell(tally[Figure::KingsFelled]),
            matchTime(tally.time(Figure::TimeOnBoard))};
}

Cells clockCells(const Tally& tally) {
    return {spell(tally[Figure::Moves]), matchTime(tally.time(Figure::MoveTime)), matchTime(tally.averageMove()),
            matchTime(tally.time(Figure::Overtime))};
}

std::string idOf(const Setup& setup, const std::string& name) {
    const Person* person = personNamed(setup, name);
    return person ? person->id : std::string{};
}

std::vector<Table> withRows(std::vector<Table> tables) {
    std::erase_if(tables, [](const Table& table) { return table.rows.empty(); });
    return tables;
}

// Empty tables, with their titles and columns.
struct Ruler {
    const Translate& translate;

    std::string said(const Phrase& phrase) const { return say(phrase, translate); }
    Column words(const Phrase& title, int share) const { return {said(title), false, share}; }
    Column number(const Phrase& title) const { return {said(title), true, 2}; }

    Table deeds(const Phrase& title, const Phrase& first, const Phrase& second) const {
        return {said(title),
                {words(first, 4), words(second, 3), number(Phrase{"Combats"}), number(Phrase{"Attack"}),
                 number(Phrase{"Defence"}), number(Phrase{"Rounds"}), number(Phrase{"Prisoners taken"}),
                 number(Phrase{"Prisoners freed"}), number(Phrase{"Kings felled"}), number(Phrase{"On the board"})}};
    }

    Table clock(const Phrase& first, const Phrase& second) const {
        return {said(Phrase{"The move clock"}),
                {words(first, 5), words(second, 4), number(Phrase{"Moves"}), number(Phrase{"Time used"}),
                 number(Phrase{"Average"}), number(Phrase{"Overtime"})}};
    }

    Table neverFought(const std::vector<std::string>& names) const {
        Table table{said(Phrase{"Never got to fight"}), {Column{}}};
        if (!names.empty()) table.rows.push_back({{listed(names)}});
        return table;
    }

    Table ransoms(const std::vector<Pledge>& pledges) const {
        Table table{said(Phrase{"Ransoms pledged"}),
                    {words(Phrase{"Queen"}, 3), words(Phrase{"Pledged by"}, 2), words(Phrase{"To"}, 2),
                     words(Phrase{"Terms"}, 5), words(Phrase{"On the field"}, 2)}};
        for (const Pledge& pledge : pledges)
            table.rows.push_back({{pledge.queen, pledge.team, pledge.captors, pledge.terms,
                                   said(pledge.paid ? Phrase{"Paid"} : Phrase{"Only offered"})}});
        return table;
    }

    Table standings(const std::vector<Standing>& teams) const {
        Table table{said(Phrase{"Standings"}),
                    {words(Phrase{"Place"}, 1), words(Phrase{"Team"}, 6), number(Phrase{"Won"}),
                     number(Phrase{"Drawn"}), number(Phrase{"Lost"}), number(Phrase{"Combats won"})}};
        for (const Standing& team : teams)
            table.rows.push_back({{spell(team.place), team.team, spell(team.wins), spell(team.draws),
                                   spell(team.losses), spell(team.tally.combatsWon())}});
        return table;
    }

    Table honours(const std::vector<Honour>& earned) const {
        Table table{said(Phrase{"Honours"}),
                    {words(Phrase{"Honour"}, 4), words(Phrase{"Held by"}, 9), number(Phrase{"Count"})}};
        for (const Honour& honour : earned) {
            const Phrase feat = honour.feat == Feat::CombatsWon    ? Phrase{"Most combats won"}
                                : honour.feat == Feat::KingsFelled ? Phrase{"Most Kings felled"}
                                                                   : Phrase{"Most prisoners taken"};
            table.rows.push_back({{said(feat), listed(honour.holders), spell(honour.count)}});
        }
        return table;
    }

    Table combats(const std::vector<FoughtCombat>& fought) const {
        Table table{said(Phrase{"Combats"}),
                    {words(Phrase{"Turn"}, 1), words(Phrase{"Winner"}, 5), words(Phrase{"Loser"}, 5),
                     words(Phrase{"Rounds"}, 2), words(Phrase{"The loser’s fate"}, 3)}};
        for (const FoughtCombat& combat : fought) {
            const auto who = [&](Side side) {
                return said(
                    Phrase{"%1, %2", {combat.names[side], herald::kindName(combat.pieces[side].kind, translate)}});
            };
            const Side loser = other(combat.winner);
            const std::string rounds =
                combat.forfeited ? said(Phrase{"Forfeit"}) : score(combat.wins[combat.winner], combat.wins[loser]);
            table.rows.push_back({{combat.turnNumber == 0 ? "–" : spell(combat.turnNumber), who(combat.winner),
                                   who(loser), rounds, fateName(combat.fate, translate)}});
        }
        return table;
    }
};

void addOnce(std::vector<std::string>& names, std::string name) {
    if (std::ranges::find(names, name) == names.end()) names.push_back(std::move(name));
}

}  // namespace

std::vector<Comparison> compareTeams(const Match& match, const MatchFigures& figures, const Translate& translate) {
    const Tally& white = figures.teams[Team::White];
    const Tally& black = figures.teams[Team::Black];
    const auto counts = [&](const Phrase& title, std::int64_t ofWhite, std::int64_t ofBlack) {
        return Comparison{say(title, translate), {{ofWhite, ofBlack}}, {{spell(ofWhite), spell(ofBlack)}}};
    };
    const auto counted = [&](const Phrase& title, Figure figure) {
        return counts(title, white[figure], black[figure]);
    };
    const auto times = [&](const Phrase& title, Millis ofWhite, Millis ofBlack) {
        return Comparison{
            say(title, translate), {{ofWhite.count(), ofBlack.count()}}, {{matchTime(ofWhite), matchTime(ofBlack)}}};
    };
    const Comparison average = times(Phrase{"Average move"}, white.averageMove(), black.averageMove());
    if (!match.game().has.combats)
        return {counted(Phrase{"Pieces taken"}, Figure::PiecesTaken), counted(Phrase{"Moves"}, Figure::Moves),
                times(Phrase{"Time used"}, white.time(Figure::MoveTime), black.time(Figure::MoveTime)), average};
    return {counts(Phrase{"Combats won"}, white.combatsWon(), black.combatsWon()),
            counted(Phrase{"Prisoners taken"}, Figure::PrisonersTaken),
            counted(Phrase{"Queens captured"}, Figure::QueensCaptured),
            counted(Phrase{"Kings lost"}, Figure::KingsLost), average};
}

std::vector<Table> matchTables(const Match& match, const MatchFigures& figures, const Translate& translate) {
    const Ruler ruler{translate};
    const Setup& setup = match.setup();
    Table teams{ruler.said(Phrase{"The teams"}), {Column{.share = 2}}};
    Table clock = ruler.clock(Phrase{"Team"}, Phrase{"Leader"});
    for (const Team team : bothTeams) {
        const std::string name = herald::teamName(setup, team, translate);
        const std::string& leader = setup.teams[team].leader;
        teams.columns.push_back({name, true});
        clock.rows.push_back({Cells{name, leader} + clockCells(figures.teams[team]), idOf(setup, leader)});
    }
    for (const Comparison& each : compareTeams(match, figures, translate))
        teams.rows.push_back({{each.title, each.texts[Team::White], each.texts[Team::Black]}});
    if (!match.game().has.combats) return {teams, clock};

    Table deeds = ruler.deeds(Phrase{"Fighters, won–lost"}, Phrase{"Fighter"}, Phrase{"Team"});
    std::vector<std::string> idle;
    for (const Fighter& fighter : figures.fighters) {
        if (fighter.neverFought()) idle.push_back(fighter.name);
        deeds.rows.push_back({Cells{fighter.name, teamsOf(setup, fighter, translate)} + deedCells(fighter.tally),
                              idOf(setup, fighter.name)});
    }
    return withRows(
        {teams, deeds, ruler.neverFought(idle), clock, ruler.ransoms(figures.pledges), ruler.combats(figures.combats)});
}

std::vector<Table> occasionTables(std::span<const Match> matches, std::span<const std::string> teams,
                                  std::span<const std::string> unreadable, const Translate& translate) {
    const Ruler ruler{translate};
    const OccasionFigures total = figuresOfOccasion(matches, teams, translate);
    Table results{ruler.said(Phrase{"Matches"}), {ruler.words(Phrase{"Match"}, 1), ruler.words(Phrase{"Result"}, 1)}};
    for (const Match& match : matches)
        if (!match.setup().practice)
            results.rows.push_back(
                {{titleOf(match.setup(), translate), resultOf(match, translate).title}, {}, match.setup().id});

    Table deeds = ruler.deeds(Phrase{"Fighters, won–lost"}, Phrase{"Fighter"}, Phrase{"Team"});
    std::vector<std::string> idle;
    for (const Participant& fighter : total.fighters) {
        if (fighter.tally[Figure::Bouts] == 0) idle.push_back(fighter.name);
        deeds.rows.push_back({Cells{fighter.name, listed(fighter.teams)} + deedCells(fighter.tally), fighter.personId});
    }
    Table clock = ruler.clock(Phrase{"Leader"}, Phrase{"Team"});
    for (const Participant& leader : total.leaders)
        clock.rows.push_back({Cells{leader.name, listed(leader.teams)} + clockCells(leader.tally), leader.personId});
    Table leftOut{ruler.said(Phrase{"Left out of these figures"}), {ruler.words(Phrase{"Why"}, 1)}};
    for (const std::string& why : unreadable) leftOut.rows.push_back({{why}});
    return withRows({leftOut, ruler.standings(total.standings), ruler.honours(total.honours),
                     ruler.ransoms(total.pledges), results, deeds, ruler.neverFought(idle), clock});
}

std::vector<Table> careerTables(std::span<const CareerMatch> matches, const Translate& translate) {
    const Ruler ruler{translate};
    Table deeds = ruler.deeds(Phrase{"As a fighter, won–lost"}, Phrase{"Match"}, Phrase{"Date"});
    Table clock = ruler.clock(Phrase{"Match"}, Phrase{"Date"});
    Tally total;
    for (const CareerMatch& match : matches) {
        total += match.tally;
        const Cells head{match.title, match.date};
        if (match.tally[Figure::Moves] > 0)
            clock.rows.push_back({head + clockCells(match.tally), {}, match.id});
        else
            deeds.rows.push_back({head + deedCells(match.tally), {}, match.id});
    }
    const Cells inAll{ruler.said(Phrase{"In all"}), ""};
    if (!deeds.rows.empty()) deeds.rows.insert(deeds.rows.begin(), {inAll + deedCells(total)});
    if (!clock.rows.empty()) clock.rows.insert(clock.rows.begin(), {inAll + clockCells(total)});
    return withRows({deeds, clock});
}

std::string listed(const std::vector<std::string>& names) {
    std::string list;
    for (const std::string& name : names) list += (list.empty() ? "" : ", ") + name;
    return list;
}

std::string teamsOf(const Setup& setup, const Fighter& fighter, const Translate& translate) {
    std::vector<std::string> teams;
    for (const Piece& piece : fighter.pieces) addOnce(teams, herald::teamName(setup, piece.team, translate));
    return listed(teams);
}

std::string kindsOf(const Fighter& fighter, const Translate& translate) {
    std::vector<std::string> kinds;
    for (const Piece& piece : fighter.pieces)
        addOnce(kinds, herald::capitalised(herald::kindName(piece.kind, translate)));
    return listed(kinds);
}

std::string fateName(Fate fate, const Translate& translate) {
    switch (fate) {
    case Fate::Unharmed: return say(Phrase{"Unharmed"}, translate);
    case Fate::Captured: return say(Phrase{"Captured"}, translate);
    case Fate::Imprisoned: return say(Phrase{"Imprisoned"}, translate);
    case Fate::FreesOnePrisoner: return say(Phrase{"Frees a prisoner"}, translate);
    case Fate::AtWinnersMercy: return say(Phrase{"Spared"}, translate);
    case Fate::Killed: break;
    }
    return say(Phrase{"Killed"}, translate);
}

}  // namespace layon::review
