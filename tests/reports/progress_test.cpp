#include <algorithm>

#include "app/reports/request.h"
#include "tests/support/test_archive.h"

namespace layon::reports {
namespace {

TEST_CASE("An event's report tells how far it has got", "[report]") {
    const test::TestArchive archive;
    for (int match = 0; match < 4; ++match) archive.store("event \"Fair\" id \"fair\"\ngambit e2");
    std::vector<double> told;
    test::must(makeReport(*archive, {.occasionId = "fair", .format = Format::Csv},
                          [&](double done) { told.push_back(done); }));
    REQUIRE(told.size() == 4);
    CHECK(std::ranges::is_sorted(told));
    CHECK(told.back() > 0.5);
    CHECK(told.back() < 1);
}

}  // namespace
}  // namespace layon::reports
