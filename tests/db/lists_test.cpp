#include "db/lists.h"

#include "db/erase.h"
#include "db/incidents.h"
#include "db/occasions.h"
#include "tests/db/tablets.h"

using namespace layon;
using namespace layon::test;

namespace {

// Two fighters, of whom a sheet says that only Bran showed a card.
class ListsTable : public TestArchive {
public:
    const Setup match{.id = "first", .occasion = must(db::saveOccasion(**this, {.name = "Fair", .id = "fair"}))};

    void readSheet() const {
        must(db::takeSheet(**this, "fair",
                           {{.person = {.name = "Bran"}, .signUp = {.authorisation = "Y", .weapon = "spear"}},
                            {.person = {.name = "Edda"}, .signUp = {.authorisation = "EXPIRED", .weapon = "mace"}}}));
    }

    void injure() const {
        must(db::noteIncident(**this, match, "2026-09-12T14:05:00",
                              {Trouble::Injury, Remedy::Replaced, "Bran", "Edda", "Marsh · Pawn on e4"}));
        db::StoredIncident incident = incidentsAt(*this).at(0);
        incident.details.account = "Zygoma";
        must(db::correctIncident(**this, incident));
    }

    static std::vector<db::StoredIncident> incidentsAt(const TestArchive& archive) {
        return must(db::incidentsOf(*archive, {"fair"}));
    }

    static Hindrances hindrancesAt(const TestArchive& archive) {
        return must(db::listsOf(*archive, "fair")).hindrances({});
    }
};

}  // namespace

TEST_CASE_METHOD(ListsTable, "A sheet's ticks put a check in use, until the marshal chooses") {
    readSheet();
    CHECK(hindrancesAt(*this) == Hindrances{{"edda", "Not checked: Authorisation"}});
    must(db::chooseChecks(**this, "fair", {}));
    CHECK(hindrancesAt(*this).empty());
    must(db::chooseChecks(**this, "fair", {Check::Waiver}));
    CHECK(hindrancesAt(*this).size() == 2);
}

TEST_CASE_METHOD(ListsTable, "A tap at the lists table outlasts the sheet, and reaches another tablet") {
    readSheet();
    const TestArchive other;
    mergeInto(other, *this);
    must(db::setChecked(**this, "fair", called(*this, "Bran").id, Check::Authorisation, false));
    must(db::setChecked(*other, "fair", called(other, "Edda").id, Check::Authorisation, true));
    readSheet();
    mergeInto(other, *this);
    mergeInto(*this, other);
    const Hindrances wanted{{"bran", "Not checked: Authorisation"}};
    CHECK(hindrancesAt(*this) == wanted);
    CHECK(hindrancesAt(other) == wanted);
}

TEST_CASE_METHOD(ListsTable, "An incident withdraws the injured, has their weapons, and merges once") {
    readSheet();
    injure();
    const TestArchive other;
    mergeInto(other, *this);
    mergeInto(other, *this);
    must(correctName(other, "Bran", "Bran Ashdown"));
    REQUIRE(incidentsAt(other).size() == 1);
    const db::StoredIncident incident = incidentsAt(other).front();
    CHECK(incident.incident.fighter == "Bran Ashdown");
    CHECK(incident.details.account == "Zygoma");
    CHECK((holds(incident.details.weapons, "spear") && holds(incident.details.weapons, "mace")));
    CHECK(hindrancesAt(other).at("bran ashdown") == "Withdrawn for today");
}

TEST_CASE_METHOD(ListsTable, "An incident that is erased, alone or with its person, leaves no trace on either tablet") {
    readSheet();
    injure();
    TestArchive other;
    mergeInto(other, *this);
    if (GENERATE(true, false))
        must(db::eraseIncident(**this, incidentsAt(*this).at(0).id));
    else
        must(db::erasePrivateDetails(**this, called(*this, "Bran").id));
    mergeInto(*this, other);
    mergeInto(other, *this);
    CHECK(incidentsAt(*this).empty());
    CHECK(incidentsAt(other).empty());
    CHECK_FALSE(isOnDisk(*this, "Zygoma"));
    CHECK_FALSE(isOnDisk(other, "Zygoma"));
}
