#include <QJsonArray>
#include <algorithm>

#include "db/lists.h"
#include "db/occasions.h"
#include "db/tournaments.h"
#include "tests/cli/cli.h"
#include "tests/db/tablets.h"

using namespace layon;
using namespace layon::test;

namespace {

// The organiser's archive is the usual one. The teams are invented.
class Marshalling : public Cli {
public:
    QString id;

    void draw(const QStringList& options, const QStringList& teams = {"Heron", "Raven", "Marsh", "Fen"}) {
        const Ran made = run(QStringList{"tournament", "new", "--event", "Harvest Fair"} + options + teams);
        REQUIRE(made.err.empty());
        id = made.lines().at(0);
    }

    Ran at(const QString& tablet, const QStringList& arguments) const {
        return run(QStringList{"--archive", tablet + ".sqlite"} + arguments);
    }

    QJsonObject shown(const QString& tablet = "archive") const {
        return at(tablet, {"tournament", "show", id, "--json"}).json();
    }
    QJsonObject pairing(int index) const { return shown()["pairings"].toArray().at(index).toObject(); }

    std::string save(const QString& tablet, const QString& name, const QStringList& options = {}) const {
        const Ran exported = at(tablet, QStringList{"tournament", "export", id} + options);
        REQUIRE(exported.status == 0);
        writeBytes(path(name), exported.out);
        return exported.out;
    }

    void play(const QString& tablet, std::size_t index, const std::string& actions) const {
        const auto archive = must(db::Archive::open(path(tablet + ".sqlite")));
        const Setup setup = must(db::setupOfPairing(*archive, id.toStdString(), index));
        must(db::mergeMatch(*archive, replayed(record::writeSetup(setup, record::Audience::Marshal) + "id \"" +
                                               db::newId() + "\"\n" + actions)));
    }
};

}  // namespace

TEST_CASE_METHOD(Marshalling, "tournament new, result and show take a knockout to its winner") {
    draw({"--format", "knockout"}, {"Heron", "Raven", "Marsh"});
    CHECK(shown()["pairings"].toArray().size() == 2);
    CHECK((pairing(1)["white"] == "Heron" && pairing(1)["black"].isNull() && shown()["winner"].isNull()));
    CHECK(holds(run({"tournament", "result", id, "2", "white"}).err, "not yet known"));
    CHECK(run({"tournament", "result", id, "1", "draw"}).status == 1);
    CHECK(run({"tournament", "result", id, "9", "white"}).status == 1);
    CHECK(run({"tournament", "result", id, "1", "blue"}).status == 2);
    for (const char* number : {"1", "2"}) CHECK(run({"tournament", "result", id, number, "black"}).status == 0);
    const QJsonValue winner = pairing(1)["black"];
    CHECK(shown()["winner"] == winner);

    CHECK(holds(run({"tournament", "result", id, "1", "white", "--dry-run"}).err, "Match 2, "));
    CHECK(shown()["winner"] == winner);
    run({"tournament", "result", id, "1", "white"});
    CHECK(pairing(1)["result"].isNull());
    run({"tournament", "undo", id});
    CHECK(shown()["winner"] == winner);
}

TEST_CASE_METHOD(Marshalling, "A tournament that is refused makes no event") {
    const QStringList start{"tournament", "new", "--event", "Fair", "--format"};
    CHECK(holds(run(start + QStringList{"knockout", "Heron", "HERON"}).err, "Heron is entered twice"));
    CHECK(run(start + QStringList{"knockout", "--option", "victory=soon", "A", "B"}).status == 1);
    CHECK(run(start + QStringList{"knockout", "--people", "A", "B"}).status == 1);
    for (const QStringList& wrong :
         {QStringList{"swiss", "A", "B"}, {"knockout", "A"}, {"knockout", "--fields", "0", "A", "B"}})
        CHECK(run(start + wrong).status == 2);
    CHECK(holds(run({"tournament"}).err, "one of new, list"));
    CHECK(holds(run({"list", "--event"}).err, "list has no option --event"));
    CHECK(run({"tournament", "show", "nothing"}).status == 1);
    CHECK(must(db::listOccasions(*must(db::Archive::open(path())))).empty());
}

TEST_CASE_METHOD(Marshalling, "Hand-over files give one state, twice over and in any order") {
    draw({"--format", "round-robin", "--fields", "2"});
    for (const QString field : {"1", "2"}) {
        save("archive", "out" + field, {"--field", field});
        REQUIRE(at("field" + field, {"import", "out" + field}).status == 0);
    }
    for (std::size_t index = 0; index < 6; ++index)
        play(index % 2 == 0 ? "field1" : "field2", index, "end white \"Time\"");
    play("field2", 0, "end black \"Time\"");
    at("field1", {"tournament", "withdraw", id, "fen"});
    save("field1", "back1");
    save("field2", "back2");

    CHECK(holds(run({"import", "back1", "back2"}).err, "Match 1 has more than one result"));
    CHECK((pairing(0)["disputed"] == true && shown()["winner"].isNull()));
    const QString claim = pairing(0)["claims"].toArray().at(1).toObject()["id"].toString();
    CHECK(run({"tournament", "choose", id, "1", claim}).status == 0);
    CHECK(shown()["winner"].isString());
    save("archive", "chosen");

    QStringList files{"back1", "back2", "chosen"};
    do {
        const QString tablet = files.join('-');
        CHECK(at(tablet, QStringList{"import"} + files + QStringList{"out1"} + files).status == 0);
        CHECK(shown(tablet) == shown());
        CHECK(at(tablet, {"list"}).lines().size() == 7);
    } while (std::next_permutation(files.begin(), files.end()));

    run({"backup", "whole"});
    at("merged", {"import", "whole"});
    CHECK(shown("merged") == shown());
}

TEST_CASE_METHOD(Marshalling, "Copies of one match are a dispute, and a changed result is a new claim") {
    draw({"--format", "knockout"}, {"Heron", "Raven"});
    const auto record = [&](const QString& name, const std::string& actions) {
        writeBytes(path(name),
                   "id \"m1\"\nevent \"Harvest Fair\"\ntag \"Pairing\" \"" + id.toStdString() + " 1 1 2\"\n" + actions);
    };
    record("white", "end white \"Time\"");
    record("black", "end black \"Time\"");
    record("mended", "end black \"Time\"\nundo\nend white \"Mended\"\nundo\nend draw \"Rain\"");
    save("archive", "draw");
    at("other", {"import", "draw", "black", "white"});
    const std::string told = run({"import", "white", "black"}).err;
    CHECK((holds(told, "Match 1 has more than one result") && holds(told, "Heron is no longer the champion")));

    CHECK(run({"tournament", "choose", id, "1", "m1"}).status == 0);
    save("archive", "chosen");
    at("other", {"import", "chosen"});
    CHECK((shown()["winner"] == "Heron" && shown("other")["winner"] == "Heron"));

    at("third", {"import", "draw", "black"});
    at("third", {"tournament", "result", id, "1", "none"});
    at("third", {"import", "mended"});
    CHECK(holds(at("third", {"tournament", "show", id}).out, "Drawn, but it needs a winner"));
}

TEST_CASE_METHOD(Marshalling, "A changed role reaches a field, and its results bring back nobody who was taken off") {
    writeBytes(path("sheet.csv"), "SCA name,Team\nBran,Heron\nEdda,Raven\n");
    run({"roster", "import", "sheet.csv", "--into", "Harvest Fair"});
    draw({"--format", "knockout"}, {"Heron", "Raven"});
    save("archive", "old");
    const auto rosterAt = [&](const QString& tablet) {
        const auto archive = must(db::Archive::open(path(tablet + ".sqlite")));
        return must(db::rosterOf(*archive, must(db::listOccasions(*archive)).at(0).occasion.id));
    };
    {
        const auto archive = must(db::Archive::open(path()));
        const std::string fair = must(db::listOccasions(*archive)).at(0).occasion.id;
        must(db::signIn(*archive, fair, {{{"Bran"}, "Heron", Role::Herald}}));
        must(db::signOut(*archive, fair, rosterAt("archive").at(1).person.id));
    }
    save("archive", "new");
    at("field", {"import", "old", "new"});
    CHECK(rosterAt("field").at(0).role == Role::Herald);
    save("field", "back");
    run({"import", "back"});
    CHECK(rosterAt("archive").size() == 1);
}

TEST_CASE_METHOD(Marshalling, "A hand-over file has the line-ups, and nothing private unless it is asked for") {
    writeBytes(
        path("sheet.csv"),
        "SCA name,Legal name,Team,Authorised,Notes\nBran,Zyg One,Heron,Y,Zyg knee\nEdda,Zyg Two,Heron,Zyg expired,\n");
    run({"roster", "import", "sheet.csv", "--into", "Harvest Fair"});
    draw({"--format", "knockout"}, {"Heron", "Raven"});
    {
        const auto archive = must(db::Archive::open(path()));
        Setup setup = must(db::setupOfPairing(*archive, id.toStdString(), 0));
        setup.fighters = {{Home{*parseSquare("e1")}, "Bran"}, {Home{*parseSquare("d1")}, "Edda"}};
        must(db::keepLineups(*archive, setup));
    }
    const auto fightersAt = [&](const QString& tablet) {
        return must(db::setupOfPairing(*must(db::Archive::open(path(tablet + ".sqlite"))), id.toStdString(), 0))
            .fighters.size();
    };
    CHECK(holds(run({"tournament", "export", id}).err, "not ready: 1"));
    save("archive", "public");
    at("field", {"import", "public"});
    CHECK(fightersAt("field") == 1);
    run({"import", "public"});
    CHECK(fightersAt("archive") == 2);

    play("archive", 0, "note private \"Zyg note\"\nend white \"Time\"");
    CHECK_FALSE(holds(save("archive", "public"), "Zyg"));
    const std::string secrets = save("archive", "private", {"--private"});
    for (const char* secret : {"Zyg One", "Zyg knee", "Zyg note"}) CHECK(holds(secrets, secret));
    at("field", {"import", "private"});
    CHECK(fightersAt("field") == 2);
    const auto field = must(db::Archive::open(path("field.sqlite")));
    CHECK(must(db::listsOf(*field, must(db::listOccasions(*field)).at(0).occasion.id)).hindrances({}).contains("edda"));
}

TEST_CASE_METHOD(Marshalling, "A corrected name reads in the draw, in the matches and on the other tablet") {
    const bool isOfPeople = GENERATE(false, true);
    draw(
        QStringList{"--format", "knockout", "--game", "chess"} + (isOfPeople ? QStringList{"--people"} : QStringList{}),
        {"Zyg", "Raven"});
    play("archive", 0, "end white \"Time\"");
    save("archive", "before");
    at("field", {"import", "before"});
    {
        const auto archive = must(db::Archive::open(path()));
        const db::StoredTournament stored = must(db::loadTournament(*archive, id.toStdString()));
        must(isOfPeople ? db::correctPerson(*archive, {"Heron", stored.tournament.plan.entrants[0].id})
                        : db::saveTeam(*archive, stored.occasion.id, {"Heron"}, "Zyg"));
    }
    CHECK_FALSE(holds(save("archive", "after"), "Zyg"));
    at("field", {"import", "after", "before"});
    CHECK(shown("field")["winner"] == "Heron");
    CHECK_FALSE(holds(save("field", "back"), "Zyg"));
}

TEST_CASE_METHOD(Marshalling, "A damaged hand-over file is refused by its line, and stores nothing") {
    draw({"--format", "knockout"});
    run({"tournament", "result", id, "1", "white"});
    const QString file = QString::fromStdString(save("archive", "whole"));
    for (const auto& [damaged, message] :
         {std::pair{file.left(file.indexOf("matches")), "cut short"},
          {QString{file}.replace("tournament 1", "tournament 2"), "bad:1: This tournament is in format version 2"},
          {QString{file}.replace("result 1 1 4", "result 1 1 5"), "no entrant or match 5"},
          {QString{file}.replace("fields 1", "fields 0"), "from 1 to 32 fields"}}) {
        writeBytes(path("bad"), damaged.toStdString());
        const Ran refused = at("field", {"import", "bad"});
        CHECK((refused.status == 1 && holds(refused.err, message)));
    }
    CHECK(at("field", {"tournament", "list"}).out.empty());
    writeBytes(path("bad"), QString{file}.replace("format knockout", "format round-robin").toStdString());
    CHECK(holds(run({"import", "bad"}).err, "another draw"));
}

TEST_CASE_METHOD(Marshalling, "The draw prints on one page at any size, and the event's report opens with it") {
    QStringList teams{"<b>Heron"};
    for (const int size = GENERATE(2, 8, 64); teams.size() < size;) teams << "Team " + QString::number(teams.size());
    draw({"--format", GENERATE(as<QString>{}, "round-robin", "double-elimination")}, teams);
    const auto pagesOf = [&](const QStringList& options) {
        REQUIRE(run(QStringList{"report", id, "--format", "pdf", "--paper", "letter", "--output", "out.pdf"} + options)
                    .status == 0);
        return QString::fromStdString(finish(*spawn("pdftotext", {"out.pdf", "-"})).out)
            .split('\f', Qt::SkipEmptyParts);
    };
    const QStringList sheet = pagesOf({"--sheet", "draw"});
    CHECK(sheet.size() == 1);
    CHECK(sheet.at(0).contains("#1"));
    CHECK(pagesOf({}).at(0).contains("#1"));
}

// The files were written by version 4 of the archive and version 1 of the hand-over file, and are never made again.
TEST_CASE_METHOD(Marshalling, "A stored tournament keeps its rulings, matches and line-ups") {
    const QString file = GENERATE(as<QString>{}, "archive.sqlite", "tournament.layon");
    writeBytes(path("given"), bytesOf("fixtures/version-4/" + file));
    REQUIRE(run({"import", "given"}).status == 0);
    id = "6e9986dd-160f-4915-968e-22dcc6aaa88b";
    QStringList results;
    for (const QJsonValueRef each : shown()["pairings"].toArray())
        results << each.toObject()["result"].toString() + ' ' + each.toObject()["basis"].toString();
    CHECK(results.mid(0, 4) == QStringList{"white match", "black walkover", " ", "black withdrawal"});

    const Setup setup = must(db::setupOfPairing(*must(db::Archive::open(path())), id.toStdString(), 0));
    CHECK(setup.options.at("victory") == "first-king");
    CHECK((setup.fighters.begin()->second == "Bran" && setup.absent.size() == 1));
    CHECK(holds(save("archive", "again", {"--private"}), "EXPIRED"));
}
