#include "app/reports/match_report.h"

#include <algorithm>

#include "app/reports/drawings.h"
#include "app/reports/sharing.h"
#include "app/reports/sheets.h"
#include "app/reports/words.h"
#include "core/catalog/words.h"
#include "core/herald/chronicle.h"
#include "core/match/annotations.h"
#include "core/match/incident.h"
#include "core/prompts/step_label.h"
#include "core/review/headline.h"
#include "core/review/log.h"
#include "core/review/rules.h"
#include "core/review/timeline.h"

namespace layon::reports {
namespace {

using herald::matchTime;
using record::Audience;
using review::Table;
using Blocks = std::vector<Block>;

constexpr std::size_t mostDiagrams = 6;

std::string accountOf(const Match& match, std::size_t step) {
    if (const auto* undo = std::get_if<action::Undo>(&match.steps()[step].entry.action)) {
        const std::vector label{prompts::stepLabel(match, match.steps()[step].takesBack.back(), qtTranslate())};
        return said(undo->amended > 0 ? Phrase{"Changed: %1", label} : Phrase{"Taken back: %1", label});
    }
    return herald::written(herald::account(match, step, Audience::Marshal, {.translate = qtTranslate()}));
}

Table logTable(const Match& match) {
    Table log{said(Phrase{"The log"}),
              {{said(Phrase{"Turn"}), true},
               {said(Phrase{"Time"}), true},
               {said(Phrase{"Team"})},
               {said(Phrase{"Piece"})},
               {said(Phrase{"What happened"}), false, 12}}};
    const Annotations annotations{match};
    for (const review::Happening& each : review::logOf(match, review::Detail::Outcomes)) {
        const auto [title, detail, piece] = review::headline(match, each.step, Audience::Public, qtTranslate());
        const bool saysAll = detail.ends_with('.') || detail.ends_with('!') || detail.ends_with("”");
        std::vector<std::string> what{saysAll ? "" : title, detail};
        for (const std::string& note : annotations.at(each.step).publicNotes())
            what.push_back(said(Phrase{"Note: %1", {note}}));
        if (each.step > 0 || what.size() > 2)
            log.rows.push_back(
                {{each.turnNumber > 0 ? spell(each.turnNumber) : "", matchTime(match.steps()[each.step].after.at),
                  piece ? teamName(match.setup(), piece->team) : "", piece ? kindName(piece->kind) : "",
                  dotted(what)}});
    }
    return log;
}

// The start, the last position, and between them turning points spread through the match.
Gallery diagramsOf(const Match& match) {
    const std::size_t last = review::standingStep(match, match.actionCount());
    std::vector<review::Happening> turning = review::timeline(match, false);
    std::erase_if(turning, [&](const review::Happening& each) {
        return each.weight != review::Weight::TurningPoint || each.step == last;
    });

    Gallery gallery{said(Phrase{"The board"}), {}, 3};
    const auto draw = [&](std::size_t step, const Phrase& caption) {
        gallery.pictures.push_back({boardDiagram(match, step), said(caption)});
    };
    draw(0, Phrase{"At the start"});
    const std::size_t shown = std::min(turning.size(), mostDiagrams - 2);
    for (std::size_t index = 0; index < shown; ++index) {
        const review::Happening& moment = turning[index * turning.size() / shown];
        const std::string title = review::headline(match, moment.step, Audience::Public, qtTranslate()).title;
        draw(moment.step, Phrase{"Turn %1: %2", {spell(moment.turnNumber), title}});
    }
    if (last > 0) draw(last, match.prompt() == Prompt::Over ? Phrase{"At the end"} : Phrase{"As it stands"});
    return gallery;
}

Table holdsOf(const Match& match) {
    Table holds{said(Phrase{"Holds"}), {{said(Phrase{"Called at"})}, {said(Phrase{"For"})}, {said(Phrase{"Lasted"})}}};
    for (std::size_t step = 1; step < match.steps().size(); ++step) {
        const std::optional<Millis>& before = match.steps()[step - 1].after.heldSince;
        const Moment& after = match.steps()[step].after;
        if (!before && after.heldSince) holds.rows.push_back({{matchTime(after.at), "", said(Phrase{"Never lifted"})}});
        if (std::holds_alternative<action::Note>(match.steps()[step].entry.action))
            if (const std::optional<Trouble> reason = reasonOfHold(match.steps(), step))
                holds.rows.back().cells[1] = said(inWords(*reason));
        if (before && !after.heldSince) holds.rows.back().cells.back() = matchTime(after.at - *before);
    }
    return holds;
}

std::vector<Table> privateTables(const Match& match) {
    const std::vector<review::Column> columns{{said(Phrase{"Time"})}, {said(Phrase{"What was recorded"}), false, 8}};
    Table rulings{said(Phrase{"Rulings and corrections"}), columns};
    rulings.columns.push_back({said(Phrase{"Rule"})});
    Table notes{said(Phrase{"Private notes"}), columns};
    const Annotations annotations{match};
    for (const review::Happening& each : review::timeline(match, true)) {
        const Entry& entry = match.steps()[each.step].entry;
        const auto* note = std::get_if<action::Note>(&entry.action);
        if (note && note->isPrivate && !note->text.empty()) notes.rows.push_back({{matchTime(entry.at), note->text}});
        for (const auto& [step, later] : annotations.at(each.step).notes)
            if (later.isPrivate) notes.rows.push_back({{matchTime(entry.at), later.text}});
        if (!each.isCorrection && !each.isRuling) continue;
        const std::vector<std::string_view> rules = review::rulesBehind(match, each.step);
        const std::string account = accountOf(match, each.step);
        rulings.rows.push_back({{matchTime(entry.at), each.isUndone ? said(Phrase{"Undone: %1", {account}}) : account,
                                 rules.empty() ? "" : spell(rules.front())}});
    }

    Table names{said(Phrase{"Modern names"}), {{said(Phrase{"Society name"})}, {said(Phrase{"Modern name"})}}};
    for (const Person& person : match.setup().people)
        if (!person.modernName.empty()) names.rows.push_back({{person.name, person.modernName}});
    return {holdsOf(match), rulings, notes, names};
}

void addTables(Blocks& blocks, const std::vector<Table>& tables) {
    for (const Table& table : tables)
        if (!table.rows.empty()) blocks.emplace_back(table);
}

void addMatch(Blocks& blocks, const Match& match, const review::Chances& chances, Audience audience) {
    const Document story = storyPage(match, chances);
    blocks.insert(blocks.end(), {Heading{story.title}, story.blocks.front()});

    const review::MatchFigures figures = review::figuresOf(match, qtTranslate());
    const review::Headline result = review::resultOf(match, qtTranslate());
    blocks.emplace_back(Heading{dotted({result.title, result.detail})});
    blocks.emplace_back(Paragraph{
        dotted({gameTitle(match.setup().game, qtTranslate()), said(Phrase{"Turns: %1", {spell(figures.turns)}}),
                figures.length > Millis{} ? said(Phrase{"Length: %1", {matchTime(figures.length)}}) : "",
                match.setup().practice ? said(Phrase{"A practice match"}) : ""})});
    addTables(blocks, {lineupTable(match)});
    blocks.emplace_back(Gallery{said(Phrase{"Pieces standing, by turn"}), {{chartDrawing(match)}}});
    blocks.emplace_back(diagramsOf(match));
    addTables(blocks, review::matchTables(match, figures, qtTranslate()));
    addTables(blocks, {logTable(match)});
    if (audience == Audience::Marshal) addTables(blocks, privateTables(match));
}

std::string warningFor(Audience audience) {
    return audience == Audience::Marshal ? said(Phrase{"Private: for the marshal only"}) : "";
}

}  // namespace

Document matchReport(const Match& match, Audience audience) {
    Document document{review::titleOf(match.setup(), qtTranslate()), occasionLine(match.setup()), warningFor(audience)};
    addMatch(document.blocks, match, review::chancesOf(match), audience);
    return document;
}

Document occasionReport(const Occasion& occasion, std::vector<Block> opening, const OccasionMatches& played,
                        Audience audience) {
    const auto& [matches, unreadable, teams] = played;
    const bool isBare = opening.empty() && matches.empty() && unreadable.empty();
    const std::string marshal = occasion.marshal.empty() ? "" : said(Phrase{"Marshal: %1", {occasion.marshal}});
    Document document{occasion.name, dotted({occasion.date, occasion.place, marshal}), warningFor(audience),
                      std::move(opening)};
    addTables(document.blocks, review::occasionTables(matches, teams, unreadable, qtTranslate()));
    if (isBare) document.blocks.emplace_back(Paragraph{said(Phrase{"No match has been played yet."})});
    for (const Match& match : matches) {
        document.blocks.emplace_back(Heading{review::titleOf(match.setup(), qtTranslate()), true});
        addMatch(document.blocks, match, {}, audience);  // The engine would take too long over them all.
    }
    return document;
}

std::string occasionLine(const Setup& setup) {
    const Occasion occasion = setup.occasion.value_or(Occasion{});
    return dotted({occasion.name, setup.started.empty() ? occasion.date : setup.started.substr(0, 10), occasion.place,
                   occasion.marshal.empty() ? "" : said(Phrase{"Marshal: %1", {occasion.marshal}})});
}

}  // namespace layon::reports
