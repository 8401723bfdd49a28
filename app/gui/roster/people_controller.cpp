#include "app/gui/roster/people_controller.h"

#include <algorithm>
#include <map>
#include <set>

#include "app/gui/roster/roster_words.h"
#include "app/gui/shell/safety.h"
#include "app/roster/store.h"
#include "core/text/text.h"
#include "db/people.h"

namespace layon::gui {
namespace {

std::vector<std::string> wordsOf(const QString& search) {
    std::vector<std::string> words;
    for (const QString& word : search.split(u' ', Qt::SkipEmptyParts)) words.push_back(searchKey(word.toStdString()));
    return words;
}

bool holdsAll(const std::string& key, const std::vector<std::string>& words) {
    return std::ranges::all_of(words, [&](const std::string& word) { return key.find(word) != std::string::npos; });
}

}  // namespace

// Not before, or each property that QML sets would read the archive.
void PeopleController::componentComplete() {
    connect(&door(), &ArchiveDoor::changed, this, &PeopleController::load);
    connect(this, &PeopleController::sourceChanged, this, &PeopleController::load);
    connect(this, &PeopleController::searchChanged, this, &PeopleController::arrange);
    connect(this, &PeopleController::orderChanged, this, &PeopleController::arrange);
    load();
}

QString PeopleController::signIn(const QString& name, const QString& pronunciation, const QString& pronouns,
                                 const QString& team) {
    roster::Entry entry{
        .person = {.name = tidied(name), .pronunciation = tidied(pronunciation), .pronouns = tidied(pronouns)}};
    const std::string key = nameKey(entry.person.name);
    const auto listed = std::ranges::find_if(
        m_people, [&](const Listed& one) { return one.isOnRoster && nameKey(one.member.person.name) == key; });
    if (listed == m_people.end())
        entry.team = tidied(team);
    else if (pronunciation.isEmpty() && pronouns.isEmpty())
        return qstring(listed->member.person.id);

    const auto store = [&](db::Archive& into) {
        return roster::storePeople(into, m_occasionId.toStdString(), {entry});
    };
    const auto stored =
        door().change(store).and_then([&](std::size_t) { return db::personWithName(archive(), entry.person.name); });
    if (!stored) {
        m_problem = RosterWords::of(stored.error());
        emit changed();
        return {};
    }
    return qstring(stored->value_or(Person{}).id);
}

QString PeopleController::knownName(const QString& name) const {
    const auto known = db::personWithName(archive(), tidied(name));
    return qstring(known && known->has_value() ? (*known)->name : tidied(name));
}

void PeopleController::load() {
    m_people.clear();
    m_hindrances.clear();
    db::Done loaded;
    if (m_scope != Nobody && !m_occasionId.isEmpty()) loaded = loadRoster();
    if (loaded && m_scope != Nobody && (m_scope != Roster || m_occasionId.isEmpty())) loaded = loadOthers();
    m_problem = loaded ? QString{} : RosterWords::of(loaded.error());
    if (m_scope == Others) std::erase_if(m_people, [](const Listed& one) { return one.isOnRoster; });
    std::ranges::sort(m_people, {}, &Listed::key);
    arrange();
}

db::Done PeopleController::loadRoster() {
    const auto members = db::rosterOf(archive(), m_occasionId.toStdString());
    if (!members) return db::failureOf(members);
    for (const Member& member : *members) list(member, true);
    if (m_toFight)
        m_hindrances = hindrancesIn(archive(), {.occasion = Occasion{.id = m_occasionId.toStdString()}}, Role::Fighter);

    const auto teams = db::teamsOf(archive(), m_occasionId.toStdString());
    if (!teams) return db::failureOf(teams);
    m_liveries.clear();
    for (const auto& [name, colour, id] : *teams) m_liveries[name] = {colour};
    return {};
}

db::Done PeopleController::loadOthers() {
    const auto people = db::listPeople(archive());
    if (!people) return db::failureOf(people);
    std::set<std::string> listedIds;
    for (const Listed& one : m_people) listedIds.insert(one.member.person.id);
    for (const Person& person : *people)
        if (!listedIds.contains(person.id)) list({person}, m_occasionId.isEmpty());
    return {};
}

void PeopleController::list(const Member& member, bool isOnRoster) {
    const Person& person = member.person;
    m_people.push_back(
        {member, isOnRoster, searchKey(person.name + ' ' + person.title + ' ' + person.group + ' ' + member.team)});
}

void PeopleController::arrange() {
    const std::vector<std::string> words = wordsOf(m_search);
    const bool showsOthers = !words.empty() || std::ranges::none_of(m_people, &Listed::isOnRoster);
    const std::string ownTeam = nameKey(m_team.toStdString());

    std::map<Section, std::vector<RosterRow>> sections;
    for (const auto& [member, isOnRoster, key] : m_people) {
        const QString name = qstring(member.person.name);
        const bool isPlaced = m_placed.contains(name);
        if (!holdsAll(key, words) || !(isOnRoster || isPlaced || showsOthers)) continue;

        Section section = isOnRoster ? Section::Free : Section::Earlier;
        if (!ownTeam.empty() && nameKey(member.team) == ownTeam) section = Section::OwnTeam;
        QString summary = summaryOf(member);
        if (const auto hindrance = m_hindrances.find(nameKey(member.person.name)); hindrance != m_hindrances.end()) {
            section = Section::NotReady;
            summary = qstring(hindrance->second);
        }
        if (isPlaced) {
            section = Section::Placed;
            summary = m_placed.value(name).toString();
        }
        sections[section].push_back({qstring(member.person.id), name, summary, m_liveries[member.team], isPlaced});
    }

    std::vector<RosterRow> rows;
    for (auto& [section, people] : sections) {
        people.front().heading = headingOf(section, people.size());
        rows.insert(rows.end(), people.begin(), people.end());
    }
    m_rows.show(std::move(rows));
    emit changed();
}

QString PeopleController::headingOf(Section section, std::size_t size) const {
    switch (section) {
    case Section::OwnTeam: return tr("Free in this team · %1").arg(size);
    case Section::Free: return tr("Free to play · %1").arg(size);
    case Section::Earlier: return tr("From earlier events · %1").arg(size);
    case Section::NotReady: return tr("Not ready · %1").arg(size);
    case Section::Placed: return tr("Already placed · %1").arg(size);
    }
    return {};
}

QString PeopleController::summaryOf(const Member& member) const {
    const Person& person = member.person;
    return RosterWords::joined(
        {qstring(member.team), member.role == Role::Fighter ? QString{} : RosterWords::of(member.role),
         qstring(person.group),
         person.pronunciation.empty() ? QString{} : tr("Say: %1").arg(qstring(person.pronunciation))});
}

}  // namespace layon::gui

#include "moc_people_controller.cpp"
