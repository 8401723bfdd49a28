#include "app/gui/roster/person_controller.h"

#include "app/gui/roster/roster_words.h"
#include "app/roster/store.h"
#include "db/erase.h"
#include "db/people.h"

namespace layon::gui {
namespace {

db::Failed refused(const QString& why) { return db::Failed{db::Failure{.message = why}}; }

db::Done eraseDetails(const jobs::Workplace& place, const std::string& personId) {
    return db::erasePrivateDetails(*place.archive, personId);
}

}  // namespace

QVariantList PersonController::roles() {
    QVariantList choices;
    for (const Role role : everyValueOf<Role>()) choices << choiceOf(role, RosterWords::of(role));
    return choices;
}

void PersonController::load(const QString& personId) {
    const db::Attempt<Member> found = personId.isEmpty() ? Member{} : find(personId.toStdString());
    const auto [person, team, role] = found.value_or(Member{});
    m_stored = person;
    m_name = qstring(person.name);
    m_title = qstring(person.title);
    m_pronunciation = qstring(person.pronunciation);
    m_pronouns = qstring(person.pronouns);
    m_group = qstring(person.group);
    m_boast = qstring(person.boast);
    m_modernName = qstring(person.modernName);
    const auto signUps = db::signUpsOf(archive(), m_occasionId.toStdString());
    show(signUps && signUps->contains(person.id) ? signUps->at(person.id) : db::SignUp{});
    m_team = qstring(team);
    m_role = static_cast<int>(role);
    m_namesake = {};
    m_problem = found ? QString{} : RosterWords::of(found.error());
    m_news.clear();
    emit edited();
    emit stateChanged();
}

bool PersonController::save() {
    const Member member = typed();
    m_namesake = {};
    if (member.person.name.empty()) return settle(refused(tr("A person needs a society name")));
    return settle(m_stored.id.empty() ? add(member) : correct(member));
}

bool PersonController::signOut() { return settle(door().change(db::signOut, m_occasionId.toStdString(), m_stored.id)); }

bool PersonController::mergeIntoNamesake() {
    return settle(door().change(db::mergePeople, m_stored.id, m_namesake.id));
}

void PersonController::erasePrivateDetails() {
    m_erasing = true;
    m_problem.clear();
    m_news = tr("Erasing…");
    emit stateChanged();
    m_job.run<eraseDetails>(jobs::Access::Changes, {m_stored.id}, [this, id = m_stored.id](const db::Done& erased) {
        m_erasing = false;
        m_news.clear();
        if (erased && id == m_stored.id) {
            m_modernName.clear();
            show({m_signUp.moreRoles});
            m_news = tr("The private details are erased.");
            emit edited();
        }
        settle(erased);
    });
}

db::Attempt<Member> PersonController::find(const std::string& personId) const {
    if (!m_occasionId.isEmpty()) {
        const auto members = db::rosterOf(archive(), m_occasionId.toStdString());
        if (!members) return db::failureOf(members);
        for (const Member& member : *members)
            if (member.person.id == personId) return member;
    }
    return db::personWithId(archive(), personId).map([](const Person& person) { return Member{person}; });
}

void PersonController::show(const db::SignUp& signUp) {
    m_signUp = signUp;
    m_authorisation = qstring(signUp.authorisation);
    m_weapon = qstring(signUp.weapon);
    m_minor = qstring(signUp.minor);
    m_wantedPiece = qstring(signUp.wantedPiece);
    m_notes = qstring(signUp.notes);
}

// Someone new to this sheet may be on the roster already, and keeps their sign-up if none was typed.
db::Done PersonController::saveSignUp(db::Archive& into, const Person& person) const {
    db::SignUp signUp = m_signUp;
    signUp.authorisation = tidied(m_authorisation);
    signUp.weapon = tidied(m_weapon);
    signUp.minor = tidied(m_minor);
    signUp.wantedPiece = tidied(m_wantedPiece);
    signUp.notes = tidied(m_notes);
    if (m_occasionId.isEmpty() || (person.id.empty() && signUp == db::SignUp{})) return {};
    const auto member = db::memberNamed(into, m_occasionId.toStdString(), person.name);
    if (!member) return db::failureOf(member);
    return db::correctSignUp(into, m_occasionId.toStdString(), member->value_or(Member{}).person.id, signUp);
}

Member PersonController::typed() const {
    const Person person{.name = tidied(m_name),
                        .id = m_stored.id,
                        .title = tidied(m_title),
                        .pronunciation = tidied(m_pronunciation),
                        .pronouns = tidied(m_pronouns),
                        .group = tidied(m_group),
                        .modernName = tidied(m_modernName),
                        .boast = tidied(m_boast)};
    return {person, m_team.toStdString(), static_cast<Role>(m_role)};
}

// A name that the archive knows is that person, who keeps whatever was left blank here.
db::Done PersonController::add(const Member& member) const {
    const auto role = member.role == Role::Fighter ? std::nullopt : std::optional{member.role};
    return door().change([&](db::Archive& into) {
        return roster::storePeople(into, m_occasionId.toStdString(), {{0, member.person, member.team, role}})
            .and_then([&](std::size_t) { return saveSignUp(into, member.person); });
    });
}

db::Done PersonController::correct(const Member& member) {
    const auto known = db::personWithName(archive(), member.person.name);
    if (!known) return db::failureOf(known);
    if (known->has_value() && (*known)->id != m_stored.id) {
        m_namesake = **known;
        return refused(tr("Someone else is already called %1").arg(namesake()));
    }
    return door().change([&](db::Archive& into) {
        if (db::Done corrected = db::correctPerson(into, member.person); !corrected || m_occasionId.isEmpty())
            return corrected;
        return db::signIn(into, m_occasionId.toStdString(), {member}).and_then([&](std::size_t) {
            return saveSignUp(into, member.person);
        });
    });
}

bool PersonController::settle(const db::Done& done) {
    m_problem = done ? QString{} : RosterWords::of(done.error());
    emit stateChanged();
    return done.has_value();
}

}  // namespace layon::gui

#include "moc_person_controller.cpp"
