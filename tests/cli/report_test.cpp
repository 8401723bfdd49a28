#include <QRegularExpression>

#include "tests/cli/cli.h"
#include "tests/support/worked_match.h"

namespace layon::test {
namespace {

constexpr auto modernName = "Secretname";
constexpr auto privateNote = "Check the strap";

class Reporter : public Cli {
public:
    explicit Reporter(const std::string& record = workedRecord()) {
        writeBytes(path("match.layon"), record);
        REQUIRE(run({"import", "match.layon"}).status == 0);
    }

    std::string bytes(const QString& format, const QStringList& more = {}) const {
        const Ran ran = run(QStringList{"report", "worked", "--format", format, "--output", "out"} + more);
        INFO(ran.err);
        REQUIRE(ran.status == 0);
        CHECK(ran.err.empty());
        return bytesOf(path("out"));
    }

    // What a reader would find in it, on one line.
    std::string text(const QString& format, const QStringList& more = {}) const {
        QString text = QString::fromStdString(bytes(format, more));
        if (format == "pdf") text = poppler("pdftotext", {"-raw", "-enc", "UTF-8", path("out"), "-"});
        if (format == "html") text.replace(QRegularExpression{"<[^>]*>"}, " ");
        return text.simplified().toStdString();
    }

    static QString poppler(const QString& program, const QStringList& arguments) {
        QProcess process;
        process.start(program, arguments);
        REQUIRE(process.waitForStarted(longEnoughMs));
        return QString::fromStdString(finish(process).out);
    }
};

TEST_CASE("An unreadable match is named, and does not hide the rest of its event", "[report]") {
    const Reporter reporter;
    {
        const auto archive = must(db::Archive::open(reporter.path()));
        const Setup setup{.id = "broken", .occasion = must(db::summaryOf(*archive, "worked")).occasion};
        REQUIRE(reporter.run({"import", "-"}, record::writeSetup(setup, record::Audience::Public)).status == 0);
        archive->connection().run("INSERT INTO entries VALUES (2, 1, 0, 0, 'dance')");
    }
    const Ran ran = reporter.run({"report", "worked", "--event", "--format", "html", "--output", "out"});
    CHECK(ran.status == 1);
    CHECK(holds(ran.err, "Match broken cannot be read"));
    CHECK(holds(bytesOf(reporter.path("out")), "Match broken cannot be read"));
    CHECK(holds(bytesOf(reporter.path("out")), "Ravensgard wins"));
}

TEST_CASE("The long match has a story of one page, a small replay, and a log that does not drone", "[report]") {
    const Reporter reporter{"id \"worked\"\n" + QString::fromStdString(bytesOf("records/long-match.layon"))
                                                    .remove(QRegularExpression{"(?m)^(layon|id) .*$"})
                                                    .toStdString()};
    for (const char* paper : {"a4", "letter"}) {
        CHECK(holds(reporter.text("pdf", {"--sheet", "story", "--paper", paper}),
                    "The honours Most combats won: Ulfhild the Red (16)"));
        CHECK(Reporter::poppler("pdfinfo", {reporter.path("out")}).simplified().contains("Pages: 1 "));
    }
    CHECK(QByteArray::fromStdString(reporter.bytes("html", {"--sheet", "story"})).count("<figure>") == 3);

    const std::string replay = reporter.bytes("html", {"--sheet", "replay"});
    CHECK(replay.size() < 600'000);
    CHECK(holds(replay, "She won seven combats in a row."));

    const std::string report = reporter.text("html");
    CHECK(report.find("From six pieces down") < report.find("The line-up"));
    CHECK(holds(report, "Turn Time Team Piece What happened"));
    CHECK(holds(report, "20 40:48 Ravensgard Rook Rook takes h2 · Ulfhild imprisons William of Kent, 1–0"));
    CHECK_FALSE(holds(report, "One round decides it"));

    const std::string sheet = reporter.text("pdf", {"--sheet", "herald"});
    for (const char* wanted : {"Dame Æthelflæd of the Fens [ATH-el-flad]", "Stock calls", "A Rook takes prisoners."})
        CHECK(holds(sheet, wanted));
}

TEST_CASE("A picture is of the result, or of any position", "[report]") {
    const Reporter reporter;
    const std::string result = reporter.bytes("png");
    CHECK(result.starts_with("\x89PNG"));
    CHECK(reporter.bytes("png", {"--after", "0"}) != result);

    const auto refusal = [&](const QStringList& options) {
        const Ran ran = reporter.run(QStringList{"report", "worked", "--output", "never"} + options);
        CHECK(ran.status != 0);
        return ran.err;
    };
    CHECK(holds(refusal({"--format", "png", "--after", "9999"}), "The match has only"));
    CHECK(holds(refusal({"--format", "png", "--after", "e4"}), "--after is a number"));
    CHECK(holds(refusal({"--format", "pdf", "--sheet", "replay"}), "only for --format html"));
    CHECK(holds(refusal({"--format", "html", "--sheet", "story", "--event"}), "of one match"));
}

TEST_CASE_METHOD(Cli, "A boast is read from a roster for the herald, and roster check does not print it", "[report]") {
    writeBytes(path("sheet.csv"), "SCA name,Your boast for the herald\nEdda,My tower has never fallen\n");
    CHECK_FALSE(holds(run({"roster", "check", "sheet.csv"}).out, "tower"));
    REQUIRE(run({"roster", "import", "sheet.csv", "--into", "Fair"}).status == 0);
    REQUIRE(run({"import", "-"}, "id \"m\"\nevent \"Fair\"\nfighter a1 \"Edda\"").status == 0);
    REQUIRE(run({"report", "m", "--event", "--format", "html", "--sheet", "herald", "--output", "out"}).status == 0);
    CHECK(holds(bytesOf(path("out")), "My tower has never fallen"));
}

TEST_CASE("The PDF and the page tell the match, and only the marshal's has what is private", "[report]") {
    const Reporter reporter;
    const QString format = GENERATE("pdf", "html");
    CAPTURE(format.toStdString());
    const std::string text = reporter.text(format);
    for (const char* wanted :
         {"Harvest Tourney, first match", "Ravensgard wins · by concession", "Lady Maud of Elmet",
          "Æthelflæd of the Fens", "The crowd sang for the new King", "Turn 16: The Gambit is crowned",
          "Pieces standing, by turn", "Ibb Nettlecoat Ravensgard 3–1 2–0 1–1 4–2 1 0 1 20:00",
          "Baldewin von Dachsfurt 8 5:30 0:41 0:20", "A song in the victors' praise"}) {
        CAPTURE(wanted);
        CHECK(holds(text, wanted));
    }
    for (const char* secret : {modernName, privateNote, "Holds", "Rulings"}) CHECK_FALSE(holds(text, secret));

    const std::string marshals = reporter.text(format, {"--private"});
    for (const char* wanted : {modernName, privateNote, "7:20 1:00", "Rulings and corrections", "for the marshal only"})
        CHECK(holds(marshals, wanted));
}

TEST_CASE("An event's report has its standings and honours, and no practice match", "[report]") {
    const Reporter reporter{workedRecord() +
                            "layon 1\ntitle \"Warm-up\"\npractice\n"
                            "event \"Harvest Tourney\" date \"2026-09-12\"\nend white \"time\"\n"};
    const QString format = GENERATE("pdf", "html");
    const std::string text = reporter.text(format, {"--event"});
    CHECK(holds(text, "1 Ravensgard 1 0 0 5 2 Heronmere 0 0 1 3"));
    CHECK(holds(text, "Most Kings felled Ibb Nettlecoat 1"));
    for (const char* secret : {modernName, privateNote, "Warm-up"}) CHECK_FALSE(holds(text, secret));
    CHECK_FALSE(holds(reporter.bytes("csv", {"--event"}), "Warm-up"));
}

TEST_CASE("The CSV files are as Excel wants them", "[report]") {
    const Reporter reporter;
    const std::string fighters = reporter.bytes("csv");
    CHECK(
        fighters.starts_with("\xEF\xBB\xBF"
                             "fighter,team,piece,match,combats_won,"));
    CHECK(holds(fighters,
                "\r\nDagný Hrafnkinn,\"Ravensgard, Heronmere\",\"Knight, Rook\",\"Harvest Tourney, first "
                "match\",1,1,1,0,0,1,1,1,0,1,0,0,920,yes\r\n"));
    CHECK_FALSE(holds(fighters, modernName));
    CHECK(holds(reporter.bytes("csv", {"--private"}), modernName));

    const std::string combats = reporter.bytes("csv", {"--table", "combats"});
    CHECK(std::ranges::count(combats, '\n') == 9);
    CHECK(holds(combats,
                ",10,820,position,b2,Ibb Nettlecoat,Ravensgard,Rook,1,Wat,Heronmere,Pawn,0,Ibb Nettlecoat,no,"
                "Imprisoned\r\n"));
}

TEST_CASE("A name stays text in every format", "[report]") {
    const Reporter reporter{
        "id \"worked\"\ntitle \"@home %1\"\nteam white \"<b>Heron</b> & %2\"\n"
        "fighter e2 \"=SUM(1,2)\"\nfighter d2 \"+Plus\"\nfighter c2 \"-Dash \\\"D\\\"\"\n"};
    const std::string csv = reporter.bytes("csv");
    for (const char* cell : {"\n\"'=SUM(1,2)\",", "\n'+Plus,", "\n\"'-Dash \"\"D\"\"\",", ",'@home %1,"})
        CHECK(holds(csv, cell));
    const std::string html = reporter.bytes("html");
    CHECK(holds(html, "&lt;b&gt;Heron&lt;/b&gt; &amp; %2"));
    CHECK_FALSE(holds(html, "<b>Heron"));
    CHECK_FALSE(holds(html, "http"));  // It fetches nothing.
    CHECK(holds(reporter.text("pdf"), "<b>Heron</b> & %2"));
}

TEST_CASE("The sheets for the day print on A4 and on Letter", "[report]") {
    const Reporter reporter;
    CHECK(holds(reporter.text("pdf", {"--sheet", "lineup", "--paper", "a4"}), "King e1 Leofric the Bold King e8"));
    CHECK(Reporter::poppler("pdfinfo", {reporter.path("out")}).contains("595 x 842"));
    CHECK(holds(reporter.text("pdf", {"--sheet", "badges", "--paper", "letter"}), "Pawn b2 · Wat"));
    CHECK(Reporter::poppler("pdfinfo", {reporter.path("out")}).contains("612 x 792"));
    CHECK(holds(reporter.text("pdf", {"--sheet", "scoresheet", "--event"}), "Rounds: A, D or X"));
}

TEST_CASE("The briefing is one page, and follows the house options", "[report]") {
    const Reporter reporter{
        "id \"worked\"\noption clear-seconds 30\noption ransoms 0\noption bishop-split third-round\n"};
    const std::string text = reporter.text("pdf", {"--sheet", "briefing", "--paper", GENERATE("a4", "letter")});
    CHECK(Reporter::poppler("pdfinfo", {reporter.path("out")}).simplified().contains("Pages: 1 "));
    for (const char* wanted : {"You have 30 seconds", "There are no ransoms.", "a third decides"})
        CHECK(holds(text, wanted));
}

TEST_CASE("A wide table cuts no name or heading in two, and a ruling says what was taken back", "[report]") {
    const std::string text = Reporter{}.text("pdf", {"--private"});
    CHECK(holds(text, "Dagný Hrafnkinn Ravensgard, Heronmere 1–1"));
    CHECK(holds(text, "Combats Attack Defence Rounds"));
    CHECK(holds(text, "Taken back: Round 1 won by Dagný"));
}

TEST_CASE("A table game has a report too", "[report]") {
    const Reporter reporter{"id \"worked\"\ngame chess\nmove f2 f3\nmove e7 e5\nmove g2 g4\nmove d8 h4\n"};
    CHECK(holds(reporter.text("pdf"), "Black wins · by checkmate"));
}

TEST_CASE("A report that cannot be made says why, and leaves the file that was there", "[report]") {
    const Reporter reporter{"id \"worked\"\n"};
    writeBytes(reporter.path("out"), "as it was");
    const auto refusal = [&](const QStringList& arguments, int status) {
        const Ran ran = reporter.run(QStringList{"report"} + arguments);
        CHECK(ran.status == status);
        CHECK(bytesOf(reporter.path("out")) == "as it was");
        return ran.err;
    };
    CHECK(holds(refusal({"nobody", "--format", "pdf", "--output", "out"}, 1), "nobody"));
    CHECK(holds(refusal({"worked", "--format", "pdf", "--output", "out", "--event"}, 1), "no event"));
    CHECK(holds(refusal({"worked", "--format", "docx", "--output", "out"}, 2), "pdf, html, csv"));
    CHECK(holds(refusal({"worked", "--output", "out"}, 2), "--format"));
    CHECK(holds(refusal({"worked", "--format", "csv", "--output", "nowhere/out"}, 1), "cannot be written"));
    CHECK(holds(refusal({"worked", "--format", "csv", "--output", "archive.sqlite"}, 1), "it is the archive"));
    CHECK(reporter.run({"check"}).status == 0);
}

}  // namespace
}  // namespace layon::test
