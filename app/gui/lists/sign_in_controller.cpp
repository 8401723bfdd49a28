#include "app/gui/lists/sign_in_controller.h"

#include <algorithm>

#include "app/gui/roster/roster_words.h"
#include "app/gui/shell/said.h"
#include "core/text/text.h"

namespace layon::gui {
namespace {

QString shortLabelOf(Check check) {
    if (check == Check::Authorisation) return SignInController::tr("Auth");
    return check == Check::Consent ? SignInController::tr("Consent") : said(inWords(check));
}

EntrantRow entrantRowOf(const db::Entrant& entrant, const Checks& inUse) {
    const auto& [member, signUp, papers] = entrant;
    EntrantRow row{qstring(member.person.id), qstring(member.person.name)};
    row.isReady = hindranceOf(papers, member.role, inUse).empty();
    row.hasWithdrawn = papers.hasWithdrawn;
    QStringList parts;
    for (const Check check : checksDue(papers, member.role, inUse)) {
        row.checks << choiceOf(check, shortLabelOf(check), said(inWords(check)), papers.passed.contains(check));
        if (const std::string remark = db::remarkOn(signUp, check); !remark.empty())
            parts << SignInController::tr("%1: %2").arg(shortLabelOf(check), qstring(remark));
    }
    parts << (papers.isMinor ? SignInController::tr("Minor") : QString{}) << qstring(member.team)
          << (member.role == Role::Fighter ? qstring(signUp.weapon) : RosterWords::of(member.role))
          << qstring(signUp.notes);
    row.summary = RosterWords::joined(parts);
    return row;
}

}  // namespace

void SignInController::attached() {
    connect(this, &SignInController::queryChanged, this, &SignInController::load);
    connect(&door(), &ArchiveDoor::changed, this, &SignInController::load);
}

QVariantList SignInController::checks() const {
    QVariantList choices;
    for (const Check check : everyCheck)
        choices << choiceOf(check, said(inWords(check)), check == Check::Consent ? tr("For minors only") : QString{},
                            m_lists.inUse.contains(check));
    return choices;
}

void SignInController::toggleInUse(int check) {
    if (m_lists.inUse.erase(static_cast<Check>(check)) == 0) m_lists.inUse.insert(static_cast<Check>(check));
    keepChecks();
}

void SignInController::keepChecks() {
    settle(door().change(db::chooseChecks, m_occasionId.toStdString(), Checks{m_lists.inUse}));
}

void SignInController::setChecked(const QString& personId, int check, bool isPassed) {
    settle(door().change(db::setChecked, m_occasionId.toStdString(), personId.toStdString(), static_cast<Check>(check),
                         isPassed));
}

void SignInController::setWithdrawn(const QString& personId, bool hasWithdrawn) {
    settle(door().change(db::setWithdrawn, m_occasionId.toStdString(), personId.toStdString(), hasWithdrawn));
}

void SignInController::load() {
    db::Attempt<db::Lists> lists = db::listsOf(archive(), m_occasionId.toStdString());
    if (!lists) return settle(db::failureOf(lists));
    m_lists = std::move(*lists);
    if (!m_lists.areChosen) m_lists.inUse = {everyCheck.begin(), everyCheck.end()};

    const std::string search = searchKey(m_search.toStdString());
    std::multimap<std::string, EntrantRow> byName;
    int fighters = 0;
    int ready = 0;
    for (const db::Entrant& entrant : m_lists.entrants) {
        const Person& person = entrant.member.person;
        EntrantRow row = entrantRowOf(entrant, m_lists.inUse);
        if (entrant.member.role == Role::Fighter) {
            ++fighters;
            ready += row.isReady ? 1 : 0;
        }
        const std::string key = searchKey(person.name + ' ' + person.modernName + ' ' + entrant.member.team);
        if (key.find(search) != std::string::npos) byName.emplace(key, std::move(row));
    }
    std::vector<EntrantRow> rows;
    rows.reserve(byName.size());
    for (auto& [key, row] : byName) rows.push_back(std::move(row));
    m_rows.show(std::move(rows));
    m_tally = tr("Fighters ready: %1 of %2").arg(ready).arg(fighters);
    settle({});
}

void SignInController::settle(const db::Done& done) {
    m_problem = done ? QString{} : RosterWords::of(done.error());
    emit loaded();
}

}  // namespace layon::gui

#include "moc_sign_in_controller.cpp"
