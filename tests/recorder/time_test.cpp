#include "tests/recorder/test_field.h"

using namespace layon;
using namespace layon::test;
using namespace std::chrono_literals;

TEST_CASE_METHOD(TestField, "Clocks count through sleep, and not through a change of date") {
    time.pass(20min);
    time.shiftDate(GENERATE(-48h, 48h));
    CHECK(clock().remaining == 2min - 20min);
    CHECK_FALSE(clock().held);
}

TEST_CASE_METHOD(TestField, "A killed match reopens with its clock right") {
    time.pass(30min);
    must(tap({"move e2 e4"}));
    time.pass(10s);
    kill();
    time.pass(20s);

    SECTION("whatever the date says") { time.shiftDate(GENERATE(-48h, 0h, 48h)); }
    SECTION("by the date after a reboot") { time.reboot(); }
    reopen();
    CHECK(clock().remaining == 90s);
    CHECK_FALSE(clock().held);
}

TEST_CASE_METHOD(TestField, "Time never goes back across a reboot") {
    time.pass(50s);
    recorder->markSeen();
    time.pass(5s);
    must(tap({"note \"Still here\""}));
    kill();
    time.reboot();
    time.shiftDate(-24h);
    reopen();
    CHECK(recorder->now() == 55s);
    must(tap({"move e2 e4"}));
}

TEST_CASE_METHOD(TestField, "After more than ten minutes closed, a match reopens on hold from when it was last seen") {
    time.pass(45s);
    recorder->markSeen();
    kill();

    SECTION("ten minutes is not more") {
        time.pass(10min);
        reopen();
        CHECK(shown() == 0);
    }
    SECTION("and is held only once") {
        for (int start = 0; start < 2; ++start) {
            time.pass(10min + 1s);
            reopen();
            CHECK(clock() == ClockReading{75s, 120s, true});
            kill();
        }
        CHECK(archive.exported("m").ends_with("\n\n[0:45] hold\n"));

        reopen();
        must(tap({"continue"}));
        time.pass(5s);
        CHECK(clock().remaining == 70s);
    }
    SECTION("even if the hold has to wait for the disk") {
        time.pass(1h);
        archive.sql().run("PRAGMA query_only = ON");
        reopen();
        CHECK(shown() == 0);
        archive.sql().run("PRAGMA query_only = OFF");
        must(recorder->retry());
        CHECK(clock() == ClockReading{75s, 120s, true});
    }
}

TEST_CASE_METHOD(TestField, "A finished match is not put on hold") {
    must(tap({"end draw \"Rain\""}));
    recorder->close();
    time.pass(24h);
    must(recorder->open("m"));
    CHECK(shown() == 1);
}

TEST_CASE_METHOD(TestField, "An imported match goes on from its last line's time") {
    recorder->close();
    const std::string id = GENERATE("m", "elsewhere");
    archive.store("id \"" + id + "\"\noption gambit off\n[20:00] move e2 e4");
    time.pass(3h);
    must(recorder->open(id));
    time.pass(1s);
    CHECK(recorder->now() == 20min + 1s);
    CHECK(clock() == ClockReading{119s, 120s, false});
}

TEST_CASE("The device's clock names its boot and does not go back") {
    const platform::TimeSource& time = platform::deviceTime();
    const Millis first = time.sinceBoot();
    CHECK(first > 0ms);
    CHECK(time.sinceBoot() >= first);
    CHECK(time.bootId() == time.bootId());
}
