#include "app/reports/sheets.h"

#include <algorithm>

#include "app/reports/briefing.h"
#include "app/reports/drawings.h"
#include "app/reports/heralds_sheet.h"
#include "app/reports/match_report.h"
#include "app/reports/words.h"
#include "core/review/headline.h"

namespace layon::reports {
namespace {

using review::Table;
using Cells = std::vector<std::string>;

constexpr std::size_t scoresheetRows = 42;  // Two sides of either paper.

// The King first and the pawns last.
std::vector<Piece> piecesOf(const Match& match, Team team) {
    std::vector<Piece> pieces;
    for (const Piece& piece : match.steps().front().after.game->board().pieces())
        if (piece.team == team) pieces.push_back(piece);
    std::ranges::sort(pieces, {}, [](const Piece& piece) { return std::pair{piece.kind, piece.home}; });
    return pieces;
}

std::string placeOf(const Piece& piece) { return said(Phrase{"%1 %2", {kindName(piece.kind), spell(piece.home)}}); }

std::string fighterOf(const Match& match, const Piece& piece) {
    const std::string& name = match.steps().front().after.lineup->fighter(piece.home);
    const std::string titled = name.empty() ? name : herald::titledName(match.setup(), name, qtTranslate());
    return dotted({titled, piece.status == Status::Absent ? said(Phrase{"Absent"}) : ""});
}

// A role and a name on each line. A form has a line even for a role that nobody has yet.
std::vector<Cells> sideOf(const Match& match, Team team, bool isForm) {
    const TeamSetup& people = match.setup().teams[team];
    std::vector<Cells> lines;
    for (const auto& [role, name] :
         {std::pair{Phrase{"Leader"}, people.leader}, std::pair{Phrase{"Herald"}, people.herald},
          std::pair{Phrase{"Bard"}, people.bard}})
        if (isForm || !name.empty())
            lines.push_back({said(role), name.empty() ? name : herald::titledName(match.setup(), name, qtTranslate())});
    for (const Piece& piece : piecesOf(match, team))
        if (isForm || (piece.status != Status::Absent && !fighterOf(match, piece).empty()))
            lines.push_back({placeOf(piece), fighterOf(match, piece)});
    return lines;
}

Table sideBySide(const Match& match, bool isForm) {
    Table table{said(Phrase{"The line-up"})};
    const ByTeam<std::vector<Cells>> sides{{sideOf(match, Team::White, isForm), sideOf(match, Team::Black, isForm)}};
    table.rows.resize(std::max(sides[Team::White].size(), sides[Team::Black].size()));
    for (const Team team : bothTeams) {
        table.columns.insert(table.columns.end(), {{"", false, 2}, {teamName(match.setup(), team), false, 5}});
        for (std::size_t line = 0; line < table.rows.size(); ++line) {
            const Cells cells = line < sides[team].size() ? sides[team][line] : Cells(2);
            table.rows[line].cells.insert(table.rows[line].cells.end(), cells.begin(), cells.end());
        }
    }
    return table;
}

// Each is half a page, to be read across a field.
Gallery badgesOf(const Match& match, Team team) {
    Gallery gallery{said(Phrase{"Badges and tokens: %1", {teamName(match.setup(), team)}})};
    for (const Piece& piece : piecesOf(match, team)) {
        const std::string& name = match.steps().front().after.lineup->fighter(piece.home);
        gallery.pictures.push_back({badgeAndToken(match.setup(), piece, spell(piece.home), name),
                                    dotted({placeOf(piece), fighterOf(match, piece)})});
    }
    for (const Kind kind : {Kind::King, Kind::Rook, Kind::Bishop, Kind::Knight}) {
        const Phrase use = kind == Kind::King ? Phrase{"A spare, for whoever is crowned"}
                                              : Phrase{"A spare %1, for a promotion", {kindName(kind)}};
        if (match.game().has.combats)
            gallery.pictures.push_back({badgeAndToken(match.setup(), {.team = team, .kind = kind}, "", ""), said(use)});
    }
    return gallery;
}

std::vector<Block> markers() {
    Gallery gallery{said(Phrase{"Markers for the edge of the field"})};
    for (const char sign : std::string_view{"abcdefgh12345678"}) {
        const std::string text{sign};
        gallery.pictures.push_back(
            {edgeMarker(text), said(sign > '8' ? Phrase{"File %1", {text}} : Phrase{"Rank %1", {text}})});
    }
    return {Paragraph{said(Phrase{"Square a1 is at White’s left hand. Print this twice to mark all four edges."})},
            gallery};
}

std::vector<Block> scoresheetOf(const Match& match) {
    Table moves{said(Phrase{"Scoresheet"}),
                {{said(Phrase{"Turn"})},
                 {said(Phrase{"From"})},
                 {said(Phrase{"To"})},
                 {said(Phrase{"Rounds: A, D or X"}), false, 3},
                 {said(Phrase{"The loser’s fate"}), false, 3},
                 {said(Phrase{"Anything else"}), false, 5}}};
    moves.rows.assign(scoresheetRows, {Cells(moves.columns.size())});

    Table teams{"", {{"", false, 2}}};
    for (const Phrase& fact : {Phrase{"Gambit"}, Phrase{"Moves first"}, Phrase{"Successor"}, Phrase{"Prisoners held"},
                               Phrase{"Ransoms used"}, Phrase{"Substitutions"}, Phrase{"Result"}})
        teams.rows.push_back({{said(fact), "", ""}});
    for (const Team team : bothTeams) teams.columns.push_back({teamName(match.setup(), team), false, 5});
    teams.title = said(Phrase{"The teams"});

    const Phrase key{
        "Write a letter for each round: A if the attacker wins it, D if the defender does, X for a double "
        "kill. Afterwards, tap the lines into Lay On in order, or say how it stands with Marshal, Mend, From paper."};
    return {Paragraph{said(key)}, Form{teams}, Form{moves}};
}

Phrase roleName(Role role) {
    switch (role) {
    case Role::Leader: return Phrase{"Leader"};
    case Role::Herald: return Phrase{"Herald"};
    case Role::Bard: return Phrase{"Bard"};
    case Role::Marshal: return Phrase{"Marshal"};
    case Role::Other: return Phrase{"Other"};
    case Role::Fighter: break;
    }
    return Phrase{"Fighter"};
}

}  // namespace

Document sheetOf(const Match& match, Sheet sheet) {
    Document document{review::titleOf(match.setup(), qtTranslate()), occasionLine(match.setup())};
    if (sheet == Sheet::Lineup) document.blocks = {Form{sideBySide(match, true)}};
    if (sheet == Sheet::Badges) document.blocks = {badgesOf(match, Team::White), badgesOf(match, Team::Black)};
    if (sheet == Sheet::Scoresheet) document.blocks = scoresheetOf(match);
    if (sheet == Sheet::Briefing) document.blocks = briefingOf(match);
    if (sheet == Sheet::Herald) document.blocks = heraldsSheetOf(match);
    if (sheet == Sheet::Markers) document.blocks = markers();
    return document;
}

Table lineupTable(const Match& match) { return sideBySide(match, false); }

Table rosterTable(const std::vector<Member>& roster) {
    Table table{said(Phrase{"The roster"}),
                {{said(Phrase{"Name"}), false, 4},
                 {said(Phrase{"How to say it"}), false, 3},
                 {said(Phrase{"Team"}), false, 2},
                 {said(Phrase{"Role"})}}};
    for (const Member& member : roster)
        table.rows.push_back(
            {{member.person.name, member.person.pronunciation, member.team, said(roleName(member.role))}});
    return table;
}

}  // namespace layon::reports
