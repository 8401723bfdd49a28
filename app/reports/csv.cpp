#include "app/reports/csv.h"

#include "app/reports/words.h"
#include "core/review/headline.h"
#include "core/review/tables.h"

namespace layon::reports {
namespace {

using review::Figure;
using Cells = std::vector<std::string>;

// A spreadsheet takes a cell that begins with one of these signs for a formula, but not after an apostrophe.
QByteArray cellOf(const std::string& text) {
    QString cell = qstring(text);
    const QString start = cell.trimmed().left(1).normalized(QString::NormalizationForm_KC);
    if (!start.isEmpty() && QStringLiteral("=+-@").contains(start)) cell.prepend('\'');
    const bool isPlain =
        std::ranges::none_of(cell, [](QChar each) { return QStringLiteral(",;\"\t\r\n").contains(each); });
    return (isPlain ? cell : '"' + cell.replace('"', "\"\"") + '"').toUtf8();
}

QByteArray lineOf(const Cells& cells) {
    QByteArrayList line;
    for (const std::string& cell : cells) line.append(cellOf(cell));
    return line.join(',') + "\r\n";
}

QByteArray headingOf(const Cells& cells) { return "\xEF\xBB\xBF" + lineOf(cells); }

std::string secondsOf(Millis time) { return spell(std::chrono::floor<std::chrono::seconds>(time).count()); }

}  // namespace

QByteArray fightersCsv(std::span<const Match> matches, record::Audience audience) {
    const bool isPrivate = audience == record::Audience::Marshal;
    Cells headings{"fighter",
                   "team",
                   "piece",
                   "match",
                   "combats_won",
                   "combats_lost",
                   "attacks_won",
                   "attacks_lost",
                   "defences_won",
                   "defences_lost",
                   "rounds_won",
                   "rounds_lost",
                   "prisoners_taken",
                   "prisoners_freed",
                   "queens_captured",
                   "kings_felled",
                   "seconds_on_board",
                   "fought"};
    if (isPrivate) headings.emplace_back("modern_name");

    QByteArray csv = headingOf(headings);
    for (const Match& match : matches) {
        const Setup& setup = match.setup();
        for (const review::Fighter& fighter : review::figuresAmong(match, matches, qtTranslate()).fighters) {
            const review::Tally& tally = fighter.tally;
            Cells row{fighter.name,
                      review::teamsOf(setup, fighter, qtTranslate()),
                      review::kindsOf(fighter, qtTranslate()),
                      review::titleOf(setup, qtTranslate()),
                      spell(tally.combatsWon()),
                      spell(tally.combatsLost())};
            for (const Figure figure :
                 {Figure::AttacksWon, Figure::AttacksLost, Figure::DefencesWon, Figure::DefencesLost, Figure::RoundsWon,
                  Figure::RoundsLost, Figure::PrisonersTaken, Figure::PrisonersFreed, Figure::QueensCaptured,
                  Figure::KingsFelled})
                row.push_back(spell(tally[figure]));
            row.push_back(secondsOf(tally.time(Figure::TimeOnBoard)));
            row.emplace_back(fighter.neverFought() ? "no" : "yes");
            const Person* person = personNamed(setup, fighter.name);
            if (isPrivate) row.push_back(person ? person->modernName : "");
            csv += lineOf(row);
        }
    }
    return csv;
}

QByteArray combatsCsv(std::span<const Match> matches) {
    QByteArray csv = headingOf({"match", "turn", "seconds", "kind", "square", "attacker", "attacker_team",
                                "attacker_piece", "attacker_rounds", "defender", "defender_team", "defender_piece",
                                "defender_rounds", "winner", "forfeit", "loser_fate"});
    for (const Match& match : matches) {
        for (const review::FoughtCombat& combat : review::figuresAmong(match, matches, qtTranslate()).combats) {
            Cells row{review::titleOf(match.setup(), qtTranslate()), spell(combat.turnNumber), secondsOf(combat.at),
                      spell(combat.kind), combat.square ? spell(*combat.square) : ""};
            for (const Side side : bothSides)
                row.insert(row.end(), {combat.names[side], teamName(match.setup(), combat.pieces[side].team),
                                       kindName(combat.pieces[side].kind), spell(combat.wins[side])});
            row.insert(row.end(), {combat.names[combat.winner], combat.forfeited ? "yes" : "no",
                                   review::fateName(combat.fate, qtTranslate())});
            csv += lineOf(row);
        }
    }
    return csv;
}

}  // namespace layon::reports
