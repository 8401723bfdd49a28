#include "app/gui/archive/archive_controller.h"

#include <algorithm>
#include <map>

#include "app/gui/shell/match_words.h"
#include "app/gui/shell/said.h"
#include "app/recorder/recorder.h"
#include "core/herald/names.h"
#include "db/erase.h"
#include "db/matches.h"
#include "db/people.h"

namespace layon::gui {
namespace {

using ArchiveEntries = std::vector<ArchiveEntry>;

constexpr std::size_t mostPeople = 2;

ArchiveEntry entryOf(const db::MatchSummary& match) {
    QString result = match.result.empty() ? ArchiveController::tr("Unfinished") : ArchiveController::tr("A draw");
    if (match.bothForfeit) result = ArchiveController::tr("A double forfeit");
    Livery livery;
    if (const std::optional<Team> winner = parse<Team>(match.result)) {
        Setup setup;
        setup.teams[*winner].name = match.teams[*winner];
        result = ArchiveController::tr("%1 wins").arg(qstring(herald::teamName(setup, *winner, qtTranslate())));
        livery = {match.colours[*winner], winner};
    }
    if (match.rivalry != db::Rivalry::None) result = rivalryOf(match) + " · " + result;
    return {.key = "match",
            .title = headingOf(match),
            .detail = result + " · " + particularsOf(match),
            .matchId = qstring(match.id),
            .occasionId = match.occasion ? qstring(match.occasion->id) : QString{},
            .finished = !match.result.empty(),
            .mayCount = match.rivalry == db::Rivalry::CountsForNow || match.rivalry == db::Rivalry::SetAside,
            .winner = livery};
}

// Each occasion comes where its newest match would.
ArchiveEntries byOccasion(const std::vector<db::MatchSummary>& matches) {
    std::vector<ArchiveEntries> groups;
    std::map<std::string, std::size_t> groupOfOccasion;
    for (const db::MatchSummary& match : matches) {
        const Occasion occasion = match.occasion.value_or(Occasion{});
        const auto [group, isNew] = groupOfOccasion.try_emplace(occasion.id, groups.size());
        if (isNew) {
            QStringList detail{qstring(occasion.date), qstring(occasion.place)};
            detail.removeAll(QString{});
            const QString name = match.occasion ? qstring(occasion.name) : ArchiveController::tr("At no event");
            groups.push_back({ArchiveEntry{.key = "event",
                                           .title = name,
                                           .detail = detail.join(" · "),
                                           .occasionId = qstring(occasion.id),
                                           .heading = true}});
        }
        groups[group->second].push_back(entryOf(match));
    }
    ArchiveEntries rows;
    for (const ArchiveEntries& group : groups) rows.insert(rows.end(), group.begin(), group.end());
    return rows;
}

// Once a search has come down to a person or two, it offers their careers.
ArchiveEntries peopleFound(db::Archive& archive, const std::string& search) {
    ArchiveEntries rows;
    const std::vector<Person> people = db::listPeople(archive, search, mostPeople + 1).value_or(std::vector<Person>{});
    if (people.size() <= mostPeople)
        for (const Person& person : people)
            rows.push_back({.key = "person",
                            .title = qstring(person.name),
                            .detail = ArchiveController::tr("Their whole career"),
                            .personId = qstring(person.id)});
    return rows;
}

db::Done emptyTheBin(const jobs::Workplace& place) { return db::emptyBin(*place.archive); }

}  // namespace

void ArchiveController::attached() {
    connect(this, &ArchiveController::queryChanged, this, [this] {
        m_limit = matchesAtOnce;
        load();
    });
    connect(&door(), &ArchiveDoor::changed, this, &ArchiveController::load);
    load();
}

void ArchiveController::load() {
    const std::string search = m_search.trimmed().toStdString();
    auto matches = db::listMatches(archive(), {.search = search, .binned = m_showsBin, .limit = m_limit + 1});
    if (!matches) {
        tell(db::failureOf(matches));
        return;
    }
    const bool hasMore = matches->size() > m_limit;
    if (hasMore) matches->pop_back();

    ArchiveEntries rows = search.empty() || m_showsBin ? ArchiveEntries{} : peopleFound(archive(), search);
    std::ranges::move(byOccasion(*matches), std::back_inserter(rows));
    if (hasMore) rows.push_back({.key = "more", .title = tr("Show older matches")});
    m_rows->show(std::move(rows));
}

void ArchiveController::showMore() {
    m_limit += matchesAtOnce;
    load();
}

bool ArchiveController::putOnField(const QString& matchId) { return tell(recorder().open(matchId.toStdString())); }

void ArchiveController::moveToOccasion(const QString& matchId, const QString& occasionId) {
    tell(door().change(db::moveToOccasion, matchId.toStdString(), occasionId.toStdString()));
}

void ArchiveController::bin(const QString& matchId, const QString& title) {
    const std::string id = matchId.toStdString();
    const bool isBinned = tell(door().change(db::setBinned, id, true), tr("“%1” is in the bin.").arg(title), matchId);
    if (isBinned && recorder().holds(id)) recorder().close();
}

void ArchiveController::chooseCopy(const QString& matchId) {
    tell(door().change(db::chooseCopy, matchId.toStdString()), tr("That copy now counts, and the others do not."));
}

void ArchiveController::restore(const QString& matchId) {
    tell(door().change(db::setBinned, matchId.toStdString(), false));
}

void ArchiveController::emptyBin() {
    tell({}, tr("Emptying the bin…"));
    m_job.run<emptyTheBin>(jobs::Access::Changes, {},
                           [this](const db::Done& done) { tell(done, tr("The bin has been emptied.")); });
}

bool ArchiveController::tell(const db::Done& done, const QString& news, const QString& justBinned) {
    m_isTrouble = !done;
    m_news = done ? news : done.error().message;
    m_justBinned = done ? justBinned : QString{};
    emit told();
    return done.has_value();
}

}  // namespace layon::gui

#include "moc_archive_controller.cpp"
