#include <QTemporaryDir>

#include "db/matches.h"
#include "db/merge.h"
#include "db/occasions.h"
#include "db/people.h"
#include "db/sql/file.h"
#include "db/sql/messages.h"
#include "db/sql/transaction.h"
#include "db/tables/occasion_table.h"
#include "db/tables/people_table.h"

namespace layon::db {
namespace {

// The other device may know that one of its people is one of ours, whatever either has been renamed to since.
void mergeAliases(Connection& sql, Connection& other) {
    for (const Row& row : other.rows("SELECT a.id, p.id FROM person_aliases a JOIN people p ON p.num = person_num")) {
        if (const auto ours = findPersonWithId(sql, row[0].text())) addPersonAlias(sql, *ours, row[1].text());
        if (const auto ours = findPersonWithId(sql, row[1].text())) addPersonAlias(sql, *ours, row[0].text());
    }
    for (const Row& row :
         other.rows("SELECT a.id, o.id FROM occasion_aliases a JOIN occasions o ON o.num = occasion_num")) {
        if (const auto ours = findOccasionWithId(sql, row[0].text())) addOccasionAlias(sql, *ours, row[1].text());
        if (const auto ours = findOccasionWithId(sql, row[1].text())) addOccasionAlias(sql, *ours, row[0].text());
    }
}

void mergePeopleAndOccasions(Connection& sql, Archive& other) {
    mergeAliases(sql, other.connection());
    for (const Person& person : require(listPeople(other))) meetPerson(sql, person, Details::FillBlanks);

    for (const OccasionSummary& listed : require(listOccasions(other))) {
        const Num occasion = meetOccasion(sql, listed.occasion);
        for (const OccasionTeam& team : require(teamsOf(other, listed.occasion.id))) meetTeam(sql, occasion, team);
        for (const Member& member : require(rosterOf(other, listed.occasion.id)))
            addMember(sql, occasion, meetPerson(sql, member.person, Details::FillBlanks), member);
    }
}

Attempt<Merged> mergeOne(Archive& archive, Archive& other, const std::string& id) {
    const Attempt<Match> match = loadMatch(other, id);
    if (!match) return failureOf(match);
    return require(mergeMatches(archive, {&*match, 1})).front();
}

}  // namespace

Done mergeArchive(Archive& archive, const QString& otherPath, const MergeListener& listener) {
    return attempt([&] {
        // A copy holds still, and can be migrated.
        const QTemporaryDir folder;
        if (!folder.isValid()) throw Stopped{fileFailure(Fault::Disk, otherPath, folder.errorString())};
        const QString copy = folder.filePath("other.sqlite");
        copyTo(*inspect(otherPath), copy);
        Archive other{openToWrite(copy)};

        require(writing(archive, [&](Connection& sql) { mergePeopleAndOccasions(sql, other); }));
        const std::vector<MatchSummary> matches = require(listMatches(other, {.inOrderStored = true}));
        double done = 0;
        for (const MatchSummary& match : matches)
            if (!listener(mergeOne(archive, other, match.id), ++done / static_cast<double>(matches.size()))) return;
    });
}

}  // namespace layon::db
