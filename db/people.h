#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/match/setup.h"
#include "db/archive.h"
#include "db/progress.h"

// No two people have the same name, as rule 11.1 compares names.
namespace layon::db {

// Each word of `search` must be somewhere in the name. They come by name, or with a limit in no order.
Attempt<std::vector<Person>> listPeople(Archive& archive, const std::string& search = {},
                                        std::optional<std::size_t> limit = {});
Attempt<Person> personWithId(Archive& archive, const std::string& id);
Attempt<std::optional<Person>> personWithName(Archive& archive, const std::string& name);

// Finds each by id, else by name, or else adds them. It is for what someone has typed in: a detail that is given
// replaces the stored one, even an erased one, and one that is empty leaves it. Gives them back as stored, in the same
// order.
Attempt<std::vector<Person>> addPeople(Archive& archive, const std::vector<Person>& people,
                                       const Progress& progress = unwatched);

// Stores every detail as given, an empty one too. A new name then reads in every match: call Recorder::reload.
// It is refused if it is someone else's, or if a stored match could not be replayed with it (1.3, 11.1).
Done correctPerson(Archive& archive, const Person& person);

// For one person who was entered twice: the matches and rosters of `duplicateId` become those of `keptId`.
Done mergePeople(Archive& archive, const std::string& duplicateId, const std::string& keptId);

}  // namespace layon::db
