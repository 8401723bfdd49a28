#include "app/roster/store.h"

#include <QString>
#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "app/roster/memory.h"
#include "app/roster/team_colours.h"
#include "app/roster/twins.h"
#include "core/text/text.h"
#include "db/people.h"

namespace layon::roster {
namespace {

// A cell may run over several lines, but a line of a record may not.
std::string onOneLine(const std::string& text) { return QString::fromStdString(text).simplified().toStdString(); }

Person onOneLine(Person person) {
    for (std::string* detail : {&person.name, &person.title, &person.pronunciation, &person.pronouns, &person.group,
                                &person.modernName, &person.boast})
        *detail = onOneLine(*detail);
    return person;
}

db::Attempt<std::size_t> storeInArchive(db::Archive& archive, const std::vector<Entry>& entries,
                                        const db::Progress& progress) {
    std::vector<Person> people;
    std::size_t newcomers = 0;
    for (const Entry& entry : entries) {
        people.push_back(onOneLine(entry.person));
        const auto known = db::personWithName(archive, people.back().name);
        if (!known) return db::failureOf(known);
        if (!known->has_value()) ++newcomers;
    }
    if (const auto added = db::addPeople(archive, people, progress); !added) return db::failureOf(added);
    return newcomers;
}

db::Attempt<std::size_t> storeOnRoster(db::Archive& archive, const std::string& occasionId,
                                       const std::vector<Entry>& entries, const db::Progress& progress) {
    std::vector<Member> members;
    for (const Entry& entry : entries) {
        const Person person = onOneLine(entry.person);
        const auto known = db::memberNamed(archive, occasionId, person.name);
        if (!known) return db::failureOf(known);
        const Member before = known->value_or(Member{});
        members.push_back(
            {person, entry.team.empty() ? before.team : onOneLine(entry.team), entry.role.value_or(before.role)});
    }
    db::Attempt<std::size_t> newcomers = db::signIn(archive, occasionId, members, progress);
    if (newcomers) std::ignore = colourTeams(archive, occasionId);  // A team can do without, until it is edited.
    return newcomers;
}

// Whether each one's details replace the stored ones, by the key of the name.
std::map<std::string, bool> namesakeAnswers(const Choices& choices) {
    std::map<std::string, bool> answers;
    for (const auto& [name, replaces] : choices.namesakes) answers[sheetKey(name)] = replaces;
    return answers;
}

bool hasSignUpDetails(const Entry& entry) { return entry.signUp != db::SignUp{entry.signUp.moreRoles}; }

db::Attempt<Known> knownAt(db::Archive& archive, const std::string& occasionId) {
    Known known;
    if (occasionId.empty()) return known;
    const auto teams = db::teamsOf(archive, occasionId);
    if (!teams) return db::failureOf(teams);
    const auto members = db::rosterOf(archive, occasionId);
    if (!members) return db::failureOf(members);
    for (const db::OccasionTeam& team : *teams) known.teams.push_back(team.name);
    for (const Member& member : *members) known.people.push_back(member.person);
    return known;
}

db::Done askAboutNamesakes(db::Archive& archive, Preview& preview, const Translate& translate) {
    std::vector<RowReading*> rows;
    std::vector<std::string> names;
    for (RowReading& row : preview.rows) {
        if (row.kind != RowKind::Person) continue;
        rows.push_back(&row);
        names.push_back(row.entry.person.name);
    }
    const auto found = db::recogniseNames(archive, names);
    if (!found) return db::failureOf(found);

    const std::map<std::string, bool> answers = namesakeAnswers(preview.choices);
    std::set<RowPlace> corrected;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (!(*found)[index]) continue;
        const auto& [stored, isErased] = *(*found)[index];
        RowReading& row = *rows[index];
        const Person& given = row.entry.person;
        if (sheetKey(stored.name) != sheetKey(given.name)) {
            row.remarks.push_back(
                say(Phrase{"It is taken as %1, whose name has been corrected", {stored.name}}, translate));
            corrected.insert(row.place);
        }
        if (isErased && (!given.modernName.empty() || hasSignUpDetails(row.entry)))
            row.remarks.push_back(
                say(Phrase{"This person’s private details were erased, so the sheet’s are not stored"}, translate));
        if (db::contradictions(stored, given).empty() || answers.contains(sheetKey(given.name))) continue;
        const Phrase words{"%1: the archive has other details for %2. Are they one person?", {row.where, stored.name}};
        preview.questions.push_back(
            {Question::Kind::Namesake, say(words, translate), row.place, given.name, stored.name, stored});
    }
    std::erase_if(preview.questions, [&](const Question& each) {
        return each.kind == Question::Kind::SamePerson && corrected.contains(each.place);
    });
    return {};
}

}  // namespace

db::Attempt<Preview> previewFor(db::Archive& archive, const std::string& occasionId, const Sheets& sheets,
                                const Choices& choices, const Translate& translate) {
    Result<Preview> preview = previewOf(sheets, choices, translate);
    if (const auto recalled = preview && choices.recalls ? recallChoices(archive, *preview) : std::nullopt) {
        preview = previewOf(sheets, *recalled, translate);
        if (preview)
            preview->remarks.push_back(
                say(Phrase{"It is read with the choices that were made for the last sheet with these headings"},
                    translate));
    }
    if (!preview) return db::Failed{db::failureFor(preview.error())};
    preview->choices.recalls = false;

    const db::Attempt<Known> known = knownAt(archive, occasionId);
    if (!known) return db::failureOf(known);
    preview->questions = twinsIn(*preview, *known, translate);
    if (const db::Done asked = askAboutNamesakes(archive, *preview, translate); !asked) return db::failureOf(asked);
    return std::move(*preview);
}

db::Attempt<std::size_t> storePreview(db::Archive& archive, const std::string& occasionId, const Preview& preview,
                                      const db::Progress& progress) {
    std::map<std::string, bool> answers = namesakeAnswers(preview.choices);
    std::vector<db::Applicant> applicants;
    for (const Entry& entry : preview.people())
        applicants.push_back({onOneLine(entry.person), onOneLine(entry.team), entry.role, entry.signUp,
                              answers[sheetKey(entry.person.name)]});
    db::Attempt<std::size_t> newcomers = db::takeSheet(archive, occasionId, applicants, progress);
    if (!newcomers) return newcomers;

    // The people are stored, and can do without either of these.
    if (!occasionId.empty()) std::ignore = colourTeams(archive, occasionId);
    std::ignore = rememberChoices(archive, preview);
    return newcomers;
}

db::Attempt<std::size_t> storePeople(db::Archive& archive, const std::string& occasionId,
                                     const std::vector<Entry>& entries, const db::Progress& progress) {
    return occasionId.empty() ? storeInArchive(archive, entries, progress)
                              : storeOnRoster(archive, occasionId, entries, progress);
}

}  // namespace layon::roster
