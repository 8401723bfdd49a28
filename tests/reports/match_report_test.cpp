#include "app/reports/request.h"
#include "app/translation/direction.h"
#include "core/review/headline.h"
#include "core/review/timeline.h"
#include "tests/support/test_archive.h"

namespace layon::reports {
namespace {

TEST_CASE("A right-to-left name is isolated from the words round it", "[report]") {
    CHECK(withRunsIsolated("Wren kills زينب بنت سعد, 2–0; דוד, ليلى", "<", ">") ==
          "Wren kills <زينب بنت سعد>, 2–0; <דוד>, <ليلى>");
    CHECK(needsShaping("Wren and زينب"));
    CHECK_FALSE(needsShaping("Þóra kills Æthelflæd, 2–0"));

    const test::TestArchive archive;
    archive.store(test::bytesOf("records/arabic-name.layon"));
    const File page = test::must(makeReport(*archive, {.matchId = "arabic-name", .format = Format::Html}));
    CHECK(page.bytes.contains("<bdi>زينب بنت سعد</bdi>"));
}

TEST_CASE("A diagram marks the piece that its caption is about, or nothing", "[report]") {
    const Match match = test::replayed(test::bytesOf("records/long-match.layon"));
    int ransoms = 0;
    for (const review::Happening& each : review::timeline(match, false)) {
        if (each.weight != review::Weight::TurningPoint) continue;
        const std::string title = review::headline(match, each.step, record::Audience::Public).title;
        const std::optional<LastMove> marks = review::squaresOfHeadline(match, each.step);
        INFO("step " << each.step << ": " << title);
        if (!marks) continue;
        const Piece* marked = match.steps()[each.step].after.game->board().at(marks->to);
        REQUIRE(marked);
        if (title.ends_with("is crowned")) CHECK(marked->kind == Kind::King);
        if (title != "The Queen is ransomed") continue;
        ++ransoms;
        CHECK(marked->kind == Kind::Queen);
        CHECK(marks->from == marks->to);
    }
    CHECK(ransoms > 0);
}

}  // namespace
}  // namespace layon::reports
