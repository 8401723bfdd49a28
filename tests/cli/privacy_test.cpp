#include "db/incidents.h"
#include "db/occasions.h"
#include "db/sign_up.h"
#include "tests/cli/cli.h"

using namespace layon;
using namespace layon::test;

TEST_CASE_METHOD(Cli, "A marker in every private field reaches no public output", "[cli][report]") {
    const std::string marker = "zyxq";
    writeBytes(
        path("sheet.csv"),
        "Timestamp,Name,Your SCA name,Team,Role,Email,Phone,Auth card,Weapon,Minor?,Wants to "
        "play,Notes,Allergies,Signed in,Waiver,Armour inspected,Weapons inspected,Parental consent,Withdrawn\n"
        "zyxq,Kit "
        "zyxq,Bran,Marsh,fighter,zyxq@example.org,zyxq,zyxq,zyxq,zyxq,zyxq,zyxq,zyxq,zyxq,zyxq,zyxq,zyxq,zyxq,zyxq\n"
        "zyxq,Bea zyxq,Edda,Fen,cook,zyxq@example.org,zyxq,zyxq,zyxq,zyxq,zyxq,zyxq,zyxq\n"
        "zyxq,Bea zyxq,Eda,Fen,,,,,,,,,\n"
        "zyxq,Vic zyxq,,Fen,,,,,,,,zyxq,\n");
    const std::string people =
        "event \"Fair\"\nteam white \"Marsh\"\nfighter e2 \"Bran\"\nfighter d7 \"Edda\"\n"
        "leader white \"Odo\"\nperson \"Odo\" modern \"Ken zyxq\"\n";
    writeBytes(path("live.layon"), "id \"live\"\n" + people +
                                       "gambit e2\nnote private \"zyxq\"\ngambit d7\nround attacker\nend white "
                                       "\"Time\"\nnote private \"zyxq\" after 1");
    writeBytes(path("chess.layon"), "id \"chess\"\ngame chess\n" + people + "move e2 e4\nnote private \"zyxq\"");

    const auto checkIsPublic = [&](const QStringList& call) {
        INFO(call.join(' ').toStdString());
        const Ran ran = run(call);
        CHECK_FALSE((ran.out + ran.err).empty());
        CHECK_FALSE(holds(ran.out + ran.err, marker));
    };
    checkIsPublic({"roster", "check", "sheet.csv"});
    checkIsPublic({"roster", "import", "sheet.csv", "--into", "Fair"});
    checkIsPublic({"import", "live.layon", "chess.layon"});
    {
        const auto archive = must(db::Archive::open(path()));
        const Setup live = must(db::loadMatch(*archive, "live")).setup();
        must(db::noteIncident(*archive, live, marker, {Trouble::Injury, Remedy::Replaced, "Edda", "", marker}));
        must(db::noteOverrule(*archive, live, {marker, "Bran", marker}));
        db::StoredIncident incident = must(db::incidentsOf(*archive, {.matchId = "live"})).at(0);
        incident.details = {marker, "Hurt " + marker, marker};
        must(db::correctIncident(*archive, incident));
    }
    const QString cup =
        run({"tournament", "new", "--event", "Fair", "--format", "knockout", "Marsh", "Fen"}).lines().at(0);
    REQUIRE(run({"backup", "copy.sqlite"}).status == 0);
    for (const QStringList& call : std::vector<QStringList>{{"import", "copy.sqlite"},
                                                            {"list"},
                                                            {"list", "--json"},
                                                            {"check"},
                                                            {"tournament", "show", cup, "--json"},
                                                            {"tournament", "export", cup},
                                                            {"export"},
                                                            {"export", "--format", "json"},
                                                            {"export", "--format", "pgn"},
                                                            {"replay", "live.layon"},
                                                            {"replay", "live.layon", "--json"},
                                                            {"replay", "live.layon", "--trace"}})
        checkIsPublic(call);
    CHECK(run({"list", QString::fromStdString(marker)}).out.empty());

    const auto report = [&](const QString& format, const QStringList& options) {
        REQUIRE(run(QStringList{"report", "live", "--format", format, "--output", "out"} + options).status == 0);
        return format == "pdf" ? finish(*spawn("pdftotext", {"out", "-"})).out : bytesOf(path("out"));
    };
    for (const QStringList& scope : {QStringList{}, QStringList{"--event"}}) {
        for (const char* sheet : {"report", "lineup", "badges", "scoresheet", "briefing", "markers", "herald"})
            for (const char* format : {"html", "pdf"})
                CHECK_FALSE(holds(report(format, scope + QStringList{"--sheet", sheet}), marker));
        for (const char* table : {"fighters", "combats"})
            CHECK_FALSE(holds(report("csv", scope + QStringList{"--table", table}), marker));
    }

    for (const char* sheet : {"story", "replay"})
        CHECK_FALSE(holds(report("html", {"--sheet", sheet, "--private"}), marker));
    CHECK_FALSE(holds(report("pdf", {"--event", "--sheet", "draw"}), marker));
    CHECK(run({"report", "live", "--sheet", "marshal", "--format", "pdf", "--output", "out"}).status != 0);

    // The markers are there to be found.
    CHECK(holds(report("pdf", {"--event", "--sheet", "marshal", "--private"}), "Hurt zyxq"));
    CHECK(holds(report("pdf", {"--private"}), "Kit zyxq"));
    CHECK(holds(run({"tournament", "export", cup, "--private"}).out, "Kit zyxq"));
    CHECK(holds(run({"export", "--private"}).out, "note private \"zyxq\""));
    const auto archive = must(db::Archive::open(path()));
    const Member bran = must(db::rosterOf(*archive, must(db::listOccasions(*archive)).at(0).occasion.id)).at(0);
    CHECK(must(db::signUpsOf(*archive, must(db::listOccasions(*archive)).at(0).occasion.id)).at(bran.person.id) ==
          db::SignUp{{}, marker, marker, marker, marker, marker, marker, marker, marker, marker, marker, marker});
}
