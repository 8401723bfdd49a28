#include <QRandomGenerator>
#include <algorithm>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/named_occasion.h"
#include "app/roster/team_colours.h"
#include "app/translation/translation.h"
#include "core/catalog/catalog.h"
#include "core/text/text.h"
#include "db/tournaments.h"

namespace layon::cli {
namespace {

// Gives what is wrong with the call, if anything is.
tl::expected<tournament::Terms, QString> termsIn(const Call& call) {
    using tournament::Format;
    tournament::Terms terms{.game = call.value("game", "sca").toStdString(), .isOfPeople = call.has("people")};
    const std::optional<Format> format = parse<Format>(call.value("format").toStdString());
    if (!format) return tl::unexpected{"--format is one of " + wordsOf<Format>()};
    if (call.has("twice") && !isLeague(*format)) return tl::unexpected<QString>{"--twice is only for a round robin"};
    terms.format = call.has("twice") ? Format::DoubleRoundRobin : *format;

    terms.fields = parseCount(call.value("fields", "1").toStdString()).value_or(0);
    if (terms.fields < 1 || terms.fields > tournament::mostFields)
        return tl::unexpected<QString>{"--fields is a number from 1 to 32"};
    if (const auto game = gameNamed(terms.game); !game)
        return tl::unexpected{QString::fromStdString(explain(game.error(), qtTranslate()))};
    for (const QString& option : call.values.value("option")) {
        if (!option.contains('='))
            return tl::unexpected<QString>{"Write --option as NAME=VALUE, such as victory=first-king"};
        terms.options[option.section('=', 0, 0).toStdString()] = option.section('=', 1).toStdString();
    }
    if (call.has("tie-breaks")) terms.tieBreaks.clear();
    for (const QString& word : call.value("tie-breaks").split(',', Qt::SkipEmptyParts)) {
        const auto tieBreak = parse<tournament::TieBreak>(word.trimmed().toStdString());
        if (!tieBreak) return tl::unexpected{"--tie-breaks lists some of " + wordsOf<tournament::TieBreak>()};
        terms.tieBreaks.push_back(*tieBreak);
    }
    return terms;
}

}  // namespace

Status drawTournament(const Call& call) {
    if (const QString fault = faultInOccasion(call, "event"); !fault.isEmpty() || !call.has("event"))
        return wrongCall(fault.isEmpty() ? "Name the event with --event" : fault);
    const auto terms = termsIn(call);
    if (!terms) return wrongCall(terms.error());
    tournament::Plan plan{.title = call.value("title").toStdString(), .terms = *terms};
    for (const QString& name : call.arguments) plan.entrants.push_back({withSingleSpaces(name.toStdString())});
    if (call.has("lot")) std::shuffle(plan.entrants.begin(), plan.entrants.end(), *QRandomGenerator::global());

    const std::unique_ptr<db::Archive> archive = openArchive(call);
    if (!archive) return Status::Refused;
    const db::Attempt<std::string> id = occasionIn(call, "event", *archive).and_then([&](const Occasion& occasion) {
        return db::drawTournament(*archive, occasion, plan);
    });
    if (!id) return failAt("layon-cli", 0, id.error());
    printLine(*id);
    const db::Done coloured = occasionIn(call, "event", *archive).and_then([&](const Occasion& occasion) {
        return roster::colourTeams(*archive, occasion.id);
    });
    return coloured ? Status::Success : fail(coloured.error().message);
}

}  // namespace layon::cli
