#include "app/reports/heralds_sheet.h"

#include "app/reports/words.h"
#include "core/herald/ceremony.h"
#include "core/herald/patter.h"

namespace layon::reports {
namespace {

std::string withPronunciations(const herald::Text& text) {
    std::string written;
    for (const herald::Span& span : text)
        written += span.text + (span.pronunciation.empty() ? "" : " [" + span.pronunciation + ']');
    return written;
}

review::Table noOneYet() {
    return {said(Phrase{"Who is who"}),
            {{said(Phrase{"Name"}), false, 4},
             {said(Phrase{"How to say it"}), false, 3},
             {said(Phrase{"Pronouns"})},
             {said(Phrase{"Part"}), false, 2},
             {said(Phrase{"Home group and boast"}), false, 4}}};
}

review::Table whoIsWho(const Match& match, const std::vector<herald::Verse>& verses) {
    review::Table table = noOneYet();
    for (const herald::Verse& verse : verses) {
        for (const herald::Named& named : verse.people) {
            const Person* person =
                named.piece ? personNamed(match.setup(), match.steps().front().after.lineup->fighter(named.piece->home))
                            : nullptr;
            table.rows.push_back({{named.name, named.pronunciation, named.pronouns,
                                   dotted({teamName(match.setup(), named.team), named.role,
                                           named.piece ? spell(named.piece->home) : ""}),
                                   person ? dotted({person->group, person->boast}) : ""}});
        }
    }
    return table;
}

review::Table stockCalls(const Match& match) {
    review::Table table{said(Phrase{"Stock calls"}),
                        {{said(Phrase{"When"}), false, 2}, {said(Phrase{"Cry"}), false, 7}}};
    const auto add = [&](const Phrase& when, const Phrase& cry) { table.rows.push_back({{said(when), said(cry)}}); };
    add(Phrase{"A hold"}, Phrase{"HOLD! Stop, and stay where you are."});
    add(Phrase{"A turn"}, Phrase{"(Leader), your move!"});
    add(Phrase{"A move"}, Phrase{"(Fighter) moves to (square)."});
    if (match.game().has.combats) {
        if (match.now().options->isOn(option::gambit))
            add(Phrase{"The Gambit"}, Phrase{"Leaders, name your Gambits! The winner’s team chooses who moves first."});
        add(Phrase{"An attack"}, Phrase{"(Attacker) challenges (defender) for (square)! Bystanders, drop your tokens, "
                                        "and clear the field or stay at your peril."});
        add(Phrase{"The salutes"},
            Phrase{"Salute the Crown. Salute the one who inspires you. Salute your opponent. Heed the marshal!"});
        add(Phrase{"A double kill"}, Phrase{"Both are struck! They fight again."});
        add(Phrase{"A combat ends"}, Phrase{"Victory to (winner), who has (square)! Everyone, back to your squares."});
        add(Phrase{"A Knight"}, Phrase{"(Knight) asks passage of (fighter). Will you grant it?"});
        add(Phrase{"A prisoner"}, Phrase{"(Fighter) is the prisoner of (Rook)."});
        add(Phrase{"A Queen is beaten"}, Phrase{"The Queen of (team) is captured!"});
        add(Phrase{"A Rogue"}, Phrase{"(Fighter) has gone Rogue! Let all who stayed beware."});
        add(Phrase{"A King falls"}, match.view().crownsPass ? Phrase{"The King of (team) has fallen! Long live (heir)!"}
                                                            : Phrase{"The King of (team) has fallen!"});
    } else {
        add(Phrase{"A capture"}, Phrase{"(Fighter) takes (fighter) on (square)."});
    }
    add(Phrase{"The end"}, Phrase{"The match is over. Victory to (team)!"});
    return table;
}

}  // namespace

review::Table heraldsRoster(const std::vector<Member>& roster) {
    review::Table table = noOneYet();
    for (const Member& member : roster) {
        const Person& person = member.person;
        table.rows.push_back(
            {{herald::titledName({.people = {person}}, person.name, qtTranslate()), person.pronunciation,
              person.pronouns, member.team, dotted({person.group, person.boast})}});
    }
    return table;
}

std::vector<Block> heraldsSheetOf(const Match& match) {
    const std::vector<herald::Verse> verses =
        herald::opening(match, 0, herald::Introductions::Full, {.translate = qtTranslate()});
    std::vector<Block> blocks{Heading{said(Phrase{"The introductions"})}};
    for (const herald::Verse& verse : verses) blocks.emplace_back(Paragraph{withPronunciations(verse.text)});
    if (const review::Table people = whoIsWho(match, verses); !people.rows.empty()) blocks.emplace_back(people);
    blocks.insert(blocks.end(), {stockCalls(match), Heading{said(Phrase{"Rules to explain to the crowd"})}});
    for (const std::string& rule : herald::rulesToExplain(match, qtTranslate())) blocks.emplace_back(Paragraph{rule});
    return blocks;
}

}  // namespace layon::reports
