#include <QDir>

#include "app/recorder/recorder.h"
#include "db/upkeep.h"
#include "tests/faults/power_supply.h"
#include "tests/faults/soak.h"
#include "tests/support/manual_time.h"
#include "tests/support/test_archive.h"

using namespace layon;
using namespace layon::test;

namespace {

struct Outage : Workplace {
    // What a marshal would find once the power was back.
    struct Found {
        bool isSound = false;
        std::size_t actions = 0;
    };

    Found afterCut(const QString& name = "archive.sqlite") const {
        const auto archive = db::Archive::open(path("cut/" + name));
        if (!archive) return {};
        const auto report = db::check(**archive);
        const auto match = db::loadMatch(**archive, "m");
        return {report && report->problems.empty(), match ? match->actionCount() : 0};
    }

    // Taps of one row, of several rows, and of two actions. The log is folded into the file several times.
    void play(int rounds, const std::string& synchronous = {}) {
        const auto archive = must(db::Archive::open(path()));
        archive->connection().run("PRAGMA wal_autocheckpoint = 20");
        if (!synchronous.empty()) archive->connection().run("PRAGMA synchronous = " + synchronous);
        Recorder recorder{*archive, time};
        QObject::connect(&recorder, &Recorder::recorded, [&] {
            announced = recorder.match().actionCount();
            onAnnouncement();
        });
        must(recorder.begin(replayed("id \"m\"\noption gambit off").setup()));

        const Action move = record::readAction("move e2 e4").value();
        for (int round = 0; round < rounds; ++round) {
            const Action assign = record::readAction("assign a2 \"Fighter " + std::to_string(round) + '"').value();
            for (const Actions& tap :
                 {Actions{move}, Actions{action::Undo{}}, Actions{assign, action::Note{"A", true}}}) {
                sent += tap.size();
                must(recorder.record(tap));
            }
        }
    }

    PowerSupply power;
    ManualTime time;
    std::size_t sent = 0;
    std::size_t announced = 0;
    std::function<void()> onAnnouncement = [] {};
};

}  // namespace

TEST_CASE_METHOD(Outage, "A power cut at any write leaves a sound archive with every announced action", "[power]") {
    std::mt19937 chance{soakSeed()};
    const int oneIn = countFrom("LAYON_POWER_CUT_EVERY", 8);
    int cuts = 0;
    int faults = 0;
    power.beforeEachStep([&] {
        if (chance() % oneIn != 0) return;
        power.cut(path("cut"), chance);
        const Found found = afterCut();
        ++cuts;
        if (!found.isSound || (found.actions != announced && found.actions != sent)) ++faults;
    });
    play(countFrom("LAYON_POWER_ROUNDS", 4));
    power.beforeEachStep({});

    std::cout << cuts << " power cuts, " << faults << " with loss or damage\n";
    CHECK(cuts > 20);
    CHECK(faults == 0);
}

TEST_CASE_METHOD(Outage, "An action is synced before it is announced", "[power]") {
    int lostTaps = 0;
    onAnnouncement = [&] {
        power.cut(path("cut"));
        power.unwatched([&] { lostTaps += afterCut().actions == announced ? 0 : 1; });
    };

    SECTION("as the archive is set up") {
        play(3);
        CHECK(announced == 12);
        CHECK(lostTaps == 0);
    }
    SECTION("and this test would notice if it were not") {
        const std::string synchronous = GENERATE("OFF", "NORMAL");
        play(3, synchronous);
        std::cout << "With synchronous = " << synchronous << ", " << lostTaps << " of 9 taps are lost\n";
        CHECK(lostTaps > 0);
    }
}

TEST_CASE_METHOD(Outage, "A backup is synced before it takes its name", "[power]") {
    play(1);
    must(db::backUp(*must(db::Archive::open(path())), path("copy")));
    power.cut(path("cut"));
    const QStringList drafts = QDir{path("cut")}.entryList({"*.part"});
    REQUIRE(drafts.size() == 1);
    power.unwatched([&] { CHECK(afterCut(drafts.front()).actions == 4); });
}
