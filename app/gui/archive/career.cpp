#include "app/gui/archive/career.h"

#include <set>

#include "app/gui/shell/match_words.h"
#include "db/counter.h"

namespace layon::gui {

db::Attempt<std::vector<review::CareerMatch>> careerOf(db::Archive& archive, const std::string& personId) {
    const auto counted = db::figuresOf(archive, {.personId = personId, .withPractice = false, .withSetAside = false},
                                       db::usualCounter());
    if (!counted) return db::failureOf(counted);
    std::set<std::string> ids;
    for (const db::CountedMatch& each : *counted) ids.insert(each.summary.id);

    std::vector<review::CareerMatch> career;
    for (const db::CountedMatch& each : *counted) {
        const db::MatchSummary& summary = each.summary;
        if (const auto tally = db::tallyOf(each, personId, ids.contains(db::originalOf(each))))
            career.push_back({summary.id, headingOf(summary).toStdString(), summary.started.substr(0, 10), *tally});
    }
    return career;
}

}  // namespace layon::gui
