#include "app/reports/request.h"

#include <QLocale>
#include <algorithm>
#include <ranges>

#include "app/reports/csv.h"
#include "app/reports/draw_sheet.h"
#include "app/reports/files.h"
#include "app/reports/heralds_sheet.h"
#include "app/reports/marshals_report.h"
#include "app/reports/match_report.h"
#include "app/reports/sharing.h"
#include "app/reports/sheets.h"
#include "app/reports/words.h"
#include "core/catalog/catalog.h"
#include "core/match/pairing_tag.h"
#include "core/pgn/pgn.h"
#include "core/review/headline.h"
#include "core/tournament/words.h"
#include "db/hand_over.h"
#include "db/matches.h"
#include "db/occasions.h"
#include "db/settings.h"

namespace layon::reports {
namespace {

struct Subject : OccasionMatches {
    std::string title;
    std::optional<Occasion> occasion;  // If it is a whole event.
};

db::Attempt<Subject> subjectOf(db::Archive& archive, const Request& request, Copies copies = Copies::All,
                               const Progress& progress = db::unwatched) {
    Subject subject;
    if (request.occasionId.empty()) {
        db::Attempt<Match> match = db::loadMatch(archive, request.matchId);
        if (!match) return db::failureOf(match);
        subject.title = review::titleOf(match->setup(), qtTranslate());
        subject.matches.push_back(std::move(*match));
        return subject;
    }
    const db::Attempt<Occasion> occasion = db::occasionWithId(archive, request.occasionId);
    if (!occasion) return db::failureOf(occasion);
    db::Attempt<OccasionMatches> played = matchesOfOccasion(archive, request.occasionId, progress, copies);
    if (!played) return db::failureOf(played);
    return Subject{std::move(*played), occasion->name, *occasion};
}

// An event's sheets are for the usual array and its first two teams, under the house options last played or started.
db::Attempt<Document> sheetOfOccasion(db::Archive& archive, const Subject& subject, Sheet sheet) {
    const Occasion& occasion = *subject.occasion;
    const auto teams = db::teamsOf(archive, occasion.id);
    if (!teams) return db::failureOf(teams);
    const auto roster = db::rosterOf(archive, occasion.id);
    if (!roster) return db::failureOf(roster);

    Setup setup{.title = occasion.name, .occasion = occasion};
    if (const auto house = record::replay(db::setting(archive, "house-" + setup.game)))
        setup.options = house->setup().options;
    for (const Match& played : subject.matches)
        if (played.setup().game == setup.game) setup.options = played.now().options->values();
    for (const Team team : bothTeams)
        if (const auto index = static_cast<std::size_t>(team); index < teams->size())
            setup.teams[team] = {(*teams)[index].name, (*teams)[index].colour};
    const Result<Match> match = startMatch(std::move(setup));
    if (!match) return db::Failed{db::failureFor(match.error())};
    Document document = sheetOf(*match, sheet);
    if (sheet == Sheet::Lineup && !roster->empty()) document.blocks.emplace_back(rosterTable(*roster));
    if (sheet == Sheet::Herald && !roster->empty()) document.blocks.emplace_back(heraldsRoster(*roster));
    return document;
}

db::Attempt<Document> reportOfOccasion(db::Archive& archive, const Subject& subject, record::Audience audience) {
    const auto plans = db::listTournaments(archive, subject.occasion->id);
    if (!plans) return db::failureOf(plans);
    std::vector<Block> opening;
    for (const tournament::Plan& plan : *plans) {
        const auto stored = db::loadTournament(archive, plan.id);
        if (!stored) return db::failureOf(stored);
        std::ranges::move(accountOfTournament(*stored), std::back_inserter(opening));
    }
    return occasionReport(*subject.occasion, std::move(opening), subject, audience);
}

db::Attempt<db::StoredTournament> tournamentOf(db::Archive& archive, const Request& request) {
    if (!request.tournamentId.empty()) return db::loadTournament(archive, request.tournamentId);
    if (request.occasionId.empty()) {
        const db::Attempt<Match> match = db::loadMatch(archive, request.matchId);
        if (!match) return db::failureOf(match);
        if (const std::optional<PairingTag> tag = pairingOf(match->setup()))
            return db::loadTournament(archive, tag->tournamentId);
    } else if (const auto plans = db::listTournaments(archive, request.occasionId); !plans || !plans->empty()) {
        return plans ? db::loadTournament(archive, plans->back().id) : db::failureOf(plans);
    }
    return db::Failed{{db::Fault::NotFound, qstring(said(Phrase{"There is no tournament here, so there is no draw"}))}};
}

std::string fullTitleOf(const db::StoredTournament& stored) {
    return stored.occasion.name + " - " + titleOf(stored.tournament.plan, qtTranslate());
}

db::Attempt<Document> documentOf(db::Archive& archive, const Subject& subject, const Request& request) {
    if (request.sheet == Sheet::Marshal && request.audience != record::Audience::Marshal)
        return db::Failed{{db::Fault::Refused, qstring(said(Phrase{"The marshal’s report is always private"}))}};
    if (request.sheet == Sheet::Marshal)
        return marshalsReport(archive, subject.title, subject.occasion, subject.matches);
    if (request.sheet == Sheet::Story)
        return storyPage(subject.matches.front(), review::chancesOf(subject.matches.front()));
    if (request.sheet != Sheet::Report)
        return subject.occasion ? sheetOfOccasion(archive, subject, request.sheet)
                                : sheetOf(subject.matches.front(), request.sheet);
    return subject.occasion ? reportOfOccasion(archive, subject, request.audience)
                            : matchReport(subject.matches.front(), request.audience);
}

File fileOf(const Subject& subject, const Request& request, const std::string& part, const std::string& extension,
            const QByteArray& bytes) {
    std::string ending = part.empty() ? "" : " - " + part;
    if (request.audience == record::Audience::Marshal) ending += " - " + said(Phrase{"private"});
    return {safeFileName(qstring(subject.title), qstring(ending + '.' + extension)), bytes, subject.unreadable};
}

File documentFile(const Subject& subject, const Request& request, const Document& document, const Progress& progress) {
    return fileOf(subject, request, request.sheet == Sheet::Report ? "" : spell(request.sheet), spell(request.format),
                  request.format == Format::Pdf ? asPdf(document, request.paper, progress) : asHtml(document));
}

db::Attempt<File> pictureFile(const Subject& subject, const Request& request) {
    const Match& match = subject.matches.front();
    if (request.step < 0)
        return fileOf(subject, request, said(Phrase{"result"}), "png", pictureOf(match, std::nullopt));
    const auto step = static_cast<std::size_t>(request.step);
    if (step > match.actionCount())
        return db::Failed{{db::Fault::NotFound, qstring(said(Phrase{"The match has only %1 actions",
                                                                    {spell(std::ssize(match.steps()) - 1)}}))}};
    return fileOf(subject, request, said(Phrase{"position %1", {spell(request.step)}}), "png", pictureOf(match, step));
}

template <typename Matches>
File recordFile(const Subject& subject, const Request& request, const Matches& matches) {
    std::string text;
    for (const Match& match : matches) text += record::write(match, request.audience);
    return fileOf(subject, request, "", "layon", QByteArray::fromStdString(text));
}

}  // namespace

Paper localPaper() {
    const QLocale::Territory here = QLocale{}.territory();
    return here == QLocale::UnitedStates || here == QLocale::Canada || here == QLocale::Mexico ? Paper::Letter
                                                                                               : Paper::A4;
}

db::Attempt<File> makeReport(db::Archive& archive, const Request& request, const Progress& progress) {
    if (request.sheet == Sheet::Draw) {
        return tournamentOf(archive, request).map([&](const db::StoredTournament& stored) {
            return documentFile({{}, fullTitleOf(stored)}, request, drawSheet(stored), progress);
        });
    }
    const bool isOfOneMatch =
        request.format == Format::Png || request.sheet == Sheet::Story || request.sheet == Sheet::Replay;
    if (isOfOneMatch && !request.occasionId.empty())
        return db::Failed{{db::Fault::Refused,
                           qstring(said(Phrase{"A story, a replay or a picture is of one match, not of an event"}))}};

    const double reading = request.format == Format::Pdf ? 0.1 : 0.9;  // Typesetting takes far longer.
    const Progress typesetting = [&](double done) { progress(reading + done * (1 - reading)); };
    db::Attempt<Subject> subject =
        subjectOf(archive, request, Copies::Counted, [&](double done) { progress(done * reading); });
    if (!subject) return db::failureOf(subject);
    if (subject->occasion) std::erase_if(subject->matches, [](const Match& match) { return match.setup().practice; });

    if (request.format == Format::Png) return pictureFile(*subject, request);
    if (request.sheet == Sheet::Replay) {
        const Match& match = subject->matches.front();
        return fileOf(*subject, request, spell(request.sheet), "html", replayOf(match, review::chancesOf(match)));
    }
    if (request.format == Format::Csv) {
        const QByteArray csv = request.table == CsvTable::Fighters ? fightersCsv(subject->matches, request.audience)
                                                                   : combatsCsv(subject->matches);
        return fileOf(*subject, request, spell(request.table), "csv", csv);
    }
    const db::Attempt<Document> document = documentOf(archive, *subject, request);
    if (!document) return db::failureOf(document);
    return documentFile(*subject, request, *document, typesetting);
}

db::Attempt<std::pair<File, std::size_t>> makeHandOver(db::Archive& archive, const Request& request) {
    const db::Attempt<db::StoredTournament> stored = tournamentOf(archive, request);
    if (!stored) return db::failureOf(stored);
    const auto file = db::handOverFileOf(archive, stored->tournament.plan.id, request.field, request.audience);
    if (!file) return db::failureOf(file);
    const Phrase part = request.field > 0      ? Phrase{"for field %1", {spell(request.field)}}
                        : stored->ownField > 0 ? Phrase{"results of field %1", {spell(stored->ownField)}}
                                               : Phrase{"results"};
    return std::pair{
        fileOf({{}, fullTitleOf(*stored)}, request, said(part), "layon", QByteArray::fromStdString(file->text)),
        file->leftOut};
}

db::Attempt<File> makeRecord(db::Archive& archive, const Request& request) {
    const db::Attempt<Subject> subject = subjectOf(archive, request);
    if (!subject) return db::failureOf(subject);
    if (subject->matches.empty())
        return db::Failed{{db::Fault::NotFound, qstring(said(Phrase{"This event has no matches yet"}))}};
    return recordFile(*subject, request, subject->matches);
}

File recordOf(const std::string& title, const std::vector<const Match*>& matches, record::Audience audience) {
    const auto pointedAt = [](const Match* match) -> const Match& { return *match; };
    return recordFile({{}, title}, {.audience = audience}, std::views::transform(matches, pointedAt));
}

db::Attempt<File> makePgn(db::Archive& archive, const Request& request) {
    const db::Attempt<Subject> subject = subjectOf(archive, request);
    if (!subject) return db::failureOf(subject);
    std::string text;
    for (const Match& match : subject->matches) {
        if (subject->occasion && match.game().name != pgn::gameName) continue;
        const Result<std::string> game = pgn::write(match, request.audience);
        if (!game) return db::Failed{db::failureFor(game.error())};
        text += *game;
    }
    return fileOf(*subject, request, "", "pgn", QByteArray::fromStdString(text));
}

bool hasPgn(db::Archive& archive, const Request& request) {
    const auto isChess = [](const db::MatchSummary& match) { return match.game == pgn::gameName; };
    if (request.occasionId.empty()) return db::summaryOf(archive, request.matchId).map(isChess).value_or(false);
    const auto matches = db::listMatches(archive, {.occasionId = request.occasionId});
    return matches && std::ranges::any_of(*matches, isChess);
}

db::Attempt<OccasionMatches> matchesOfOccasion(db::Archive& archive, const std::string& occasionId,
                                               const Progress& progress, Copies copies) {
    auto summaries = db::listMatches(archive, {.occasionId = occasionId, .withSetAside = copies == Copies::All});
    if (!summaries) return db::failureOf(summaries);
    std::ranges::reverse(*summaries);
    const auto teams = db::teamsOf(archive, occasionId);
    if (!teams) return db::failureOf(teams);
    OccasionMatches played;
    for (const db::OccasionTeam& team : *teams) played.teams.push_back(team.name);
    double begun = 0;
    for (const db::MatchSummary& summary : *summaries) {
        progress(begun++ / static_cast<double>(summaries->size()));
        db::Attempt<Match> match = db::loadMatch(archive, summary.id);
        if (match)
            played.matches.push_back(std::move(*match));
        else if (match.error().fault == db::Fault::UnreadableMatch)
            played.unreadable.push_back(match.error().message.toStdString());
        else
            return db::failureOf(match);
    }
    return played;
}

}  // namespace layon::reports
