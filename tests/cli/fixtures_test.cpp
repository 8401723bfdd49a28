#include <QJsonArray>
#include <algorithm>
#include <set>

#include "db/occasions.h"
#include "tests/cli/cli.h"

using namespace layon;
using namespace layon::test;

// These files were written by version 1, and are never made again. Everyone in them is invented.
namespace {

std::string fixture(const QString& name) { return bytesOf("fixtures/version-1/" + name); }

// A later version may add members to a state.
bool includes(const QJsonValue& found, const QJsonValue& wanted) {
    if (wanted.isArray()) {
        return std::ranges::is_permutation(found.toArray().toVariantList(), wanted.toArray().toVariantList(),
                                           [](const QVariant& one, const QVariant& other) {
                                               const QJsonValue first = one.toJsonValue();
                                               const QJsonValue second = other.toJsonValue();
                                               return includes(first, second) || includes(second, first);
                                           });
    }
    if (!wanted.isObject()) return found == wanted;
    return std::ranges::all_of(wanted.toObject().keys(),
                               [&](const QString& key) { return includes(found[key], wanted[key]); });
}

}  // namespace

TEST_CASE_METHOD(Cli, "Version 1's archive and records open to the states that they had") {
    SECTION("the archive") { writeBytes(path(), fixture("archive.sqlite")); }
    SECTION("the records") { CHECK(run({"import", "-"}, fixture("matches.layon")).status == 0); }

    const Ran wanted{.out = fixture("states.jsonl")};
    const Ran found = run({"export", "--format", "json"});
    REQUIRE(found.lines().size() == wanted.lines().size());
    for (qsizetype match = 0; match < wanted.lines().size(); ++match) {
        INFO("match " << match + 1);
        CHECK(includes(found.json(match), wanted.json(match)));
    }
    CHECK(run({"check"}).status == 0);
}

TEST_CASE_METHOD(Workplace, "Version 1's archive holds every kind of entry, as its records do") {
    writeBytes(path(), fixture("archive.sqlite"));
    const auto archive = must(db::Archive::open(path()));
    const std::string records = fixture("matches.layon");

    std::set<std::size_t> kinds;
    for (const record::Part& part : record::splitRecords(records)) {
        const Match match = replayed(std::string{part.text});
        CHECK(record::write(must(db::loadMatch(*archive, match.setup().id)), record::Audience::Marshal) ==
              record::write(match, record::Audience::Marshal));
        for (const Step& step : std::span{match.steps()}.subspan(1)) kinds.insert(step.entry.action.index());
    }
    CHECK(kinds.size() == Action{action::Adjourn{}}.index() + 1);  // The last that version 1 had.
    CHECK(must(db::rosterOf(*archive, "harvest")).size() == 34);
    CHECK(must(db::listMatches(*archive, {.search = "gisla"})).size() == 1);
}
