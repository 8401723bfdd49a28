#include "tests/cli/cli.h"

using namespace layon::test;

TEST_CASE_METHOD(Cli, "Each action is confirmed as it comes, whatever ends its line") {
    const QByteArray end = GENERATE("\n", "\r\n", "\r");
    const auto recording = start({"record"});
    recording->write("\xEF\xBB\xBFid \"m\"" + end + "[0:07] gambit e2" + end);
    CHECK(nextLine(*recording) == "match m");
    CHECK(nextLine(*recording) == "saved 1");
    CHECK(run({"list", "--json"}).json()["actions"] == 1);

    recording->write("# Black's choice" + end + "gambit d7" + end + "gambit a7");
    const Ran ran = finish(*recording);
    CHECK(ran.out == "saved 2\n");
    CHECK(ran.err.starts_with("-:5: "));
    CHECK(ran.status == 1);
    CHECK(run({"export"}).out.ends_with("[0:07] gambit e2\n[0:07] gambit d7\n"));
}

TEST_CASE_METHOD(Cli, "A second writer is refused, while readers and other matches are welcome") {
    const std::string record = "id \"m\"\ngambit e2\n";
    const auto first = start({"record"});
    first->write(record.c_str());
    nextLine(*first);
    nextLine(*first);

    for (const QStringList& call : {QStringList{"record"}, QStringList{"import", "-"}}) {
        const Ran second = run(call, record + "gambit a7\n");
        CHECK(second.status == 1);
        CHECK(holds(second.err, "one writer"));
    }
    CHECK(run({"record"}, "gambit a2").status == 0);
    CHECK(run({"backup", "copy"}).status == 0);
    CHECK(run({"check", "--archive", "copy"}).out.ends_with(": 2\n"));

    first->write("gambit d7\n");
    CHECK(finish(*first).out == "saved 2\n");
    CHECK(run({"record"}, record + "gambit a7\n").status == 1);
    CHECK(run({"export", "m"}).out.ends_with("gambit e2\ngambit d7\n"));
}
