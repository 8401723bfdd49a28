#include "tests/cli/cli.h"

using namespace layon::test;

TEST_CASE_METHOD(Cli, "The archive is the one named by --archive, LAYON_ARCHIVE or the data folder") {
    CHECK(run({"--archive", "first", "list"}).status == 0);
    CHECK(run({"list", "--archive=second", "--json"}).status == 0);
    CHECK_FALSE(QFile::exists(path()));
    environment.remove("LAYON_ARCHIVE");
    CHECK(run({"list"}).status == 0);
    for (const char* name : {"first", "second", "data/layon/archive.sqlite"}) CHECK(QFile::exists(path(name)));
}

TEST_CASE_METHOD(Cli, "A refused match is named with its line, and the others are stored") {
    writeBytes(path("three.layon"),
               "layon 1\nid \"a\"\ngambit e2\nlayon 1\ngambit e1\nlayon 1\nid \"c\"\nend draw \"Rain\"");
    writeBytes(path("empty.layon"), "\n");
    const Ran imported = run({"import", "missing.layon", "empty.layon", "three.layon"});
    CHECK(imported.status == 1);
    CHECK(imported.out == "a\nc\n");
    for (const char* place : {"missing.layon: ", "empty.layon: ", "three.layon:5: "}) CHECK(holds(imported.err, place));

    const Ran listed = run({"list", "--json"});
    CHECK(listed.lines().size() == 2);
    CHECK(listed.json(0)["id"] == "c");
    CHECK(listed.json(0)["result"] == "draw");
    CHECK(listed.json(1)["result"].isNull());
    CHECK(listed.json(1)["actions"] == 1);
    CHECK(holds(run({"list"}).lines().last().toStdString(), "unfinished"));
}

TEST_CASE_METHOD(Cli, "An export is public unless asked, and imports to the same archive") {
    const std::string record = "fighter e2 \"Bran\"\nperson \"Bran\" modern \"Quentin\"\nnote private \"Loose strap\"";
    const QString id = run({"import", "-"}, record).lines().at(0);
    run({"import", "-"}, "gambit e2");
    for (const char* secret : {"Quentin", "Loose strap"}) {
        CHECK_FALSE(holds(run({"export"}).out, secret));
        CHECK(holds(run({"export", id, "--private"}).out, secret));
    }
    CHECK(run({"export", id, "--format", "json"}).out == run({"replay", "-", "--json"}, record).out);
    CHECK(run({"export", "unknown"}).status == 1);

    const std::string all = run({"export", "--private"}).out;
    CHECK(run({"import", "-", "--archive", "other"}, all).lines().size() == 2);
    CHECK(run({"export", "--private", "--archive", "other"}).out == all);

    const Ran again = run({"import", "other"});
    CHECK(again.status == 0);
    CHECK(holds(again.err, "already in the archive"));
    CHECK(run({"export", "--private"}).out == all);
    CHECK(run({"import", path()}).status == 1);
}

TEST_CASE_METHOD(Cli, "The size limit is on each record, not on the file") {
    const std::string large = "layon 1\n#" + std::string(std::size_t{6} << 20U, 'x') + '\n';
    const Ran ran = run({"import", "-"}, large + large + large + large + "gambit e1\n");
    CHECK(ran.lines().size() == 3);
    CHECK(ran.err.starts_with("-:9: "));
}

TEST_CASE_METHOD(Cli, "The user is told when two histories differ") {
    run({"import", "-"}, "id \"m\"\ngambit e2");
    const Ran ran = run({"import", "-"}, "id \"m\"\ngambit d2");
    CHECK(ran.status == 0);
    CHECK(holds(ran.err, "both are kept"));
    CHECK(run({"list"}).lines().size() == 2);
}

TEST_CASE_METHOD(Cli, "Another program's file is refused with status 1") {
    writeBytes(path(), "Dear Ysolde,\n");
    const Ran ran = run({GENERATE("list", "check", "record", "export")});
    CHECK(ran.status == 1);
    CHECK(holds(ran.err, "not a Lay On archive"));
    CHECK(bytesOf(path()) == "Dear Ysolde,\n");
}

TEST_CASE_METHOD(Cli, "Programs that make the archive at the same moment all succeed") {
    writeBytes(path("match.layon"), "gambit e2");
    std::vector<std::unique_ptr<QProcess>> programs(4);
    for (auto& program : programs) program = start({"import", "match.layon"});
    for (auto& program : programs) CHECK(finish(*program).err.empty());
    CHECK(run({"list"}).lines().size() == 4);
}
