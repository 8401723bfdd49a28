#pragma once

#include "core/record/record.h"
#include "db/failure.h"

// A match goes to a job as its public record, which has the same steps.
namespace layon::gui {

inline std::string forJob(const Match& match) { return record::write(match, record::Audience::Public); }

inline db::Attempt<Match> inJob(const std::string& text) {
    return record::replay(text).map_error([](const record::RefusedLine& line) { return db::failureFor(line.refusal); });
}

}  // namespace layon::gui
