#pragma once

#include <QDirIterator>

#include "db/people.h"
#include "tests/support/test_archive.h"

// Archives as the tablets of one event.
namespace layon::test {

// Gives the remarks.
inline QStringList mergeInto(const TestArchive& archive, const QString& otherPath) {
    QStringList remarks;
    const auto listener = [](const db::Attempt<db::Merged>& merged, double) {
        must(merged);
        return true;
    };
    must(db::mergeArchive(*archive, otherPath, listener, [&](const QString& remark) { remarks << remark; }));
    return remarks;
}

inline QStringList mergeInto(const TestArchive& archive, const TestArchive& other) {
    return mergeInto(archive, other.path());
}

inline Person called(const TestArchive& archive, const std::string& name) {
    const std::optional<Person> person = must(db::personWithName(*archive, name));
    REQUIRE(person);
    return *person;
}

inline db::Done correctName(const TestArchive& archive, const std::string& from, const std::string& to) {
    Person person = called(archive, from);
    person.name = to;
    return db::correctPerson(*archive, person);
}

inline bool isOnDisk(const TestArchive& archive, std::string_view text) {
    for (QDirIterator files{archive.path(""), QDir::Files, QDirIterator::Subdirectories}; files.hasNext();)
        if (holds(bytesOf(files.next()), text)) return true;
    return false;
}

}  // namespace layon::test
