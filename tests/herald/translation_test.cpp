#include "app/translation/translation.h"

#include <QProcess>
#include <QTemporaryDir>

#include "tests/herald/application.h"
#include "tests/herald/words.h"

namespace layon::test {
namespace {

void run(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished(300'000);
    INFO(program.toStdString() << ": " << process.readAllStandardError().toStdString());
    REQUIRE((process.error() == QProcess::UnknownError && process.exitCode() == 0));
}

// Fills in a string that lupdate must have found.
void translate(std::string& file, const std::string& source, const std::string& translation) {
    const std::string_view blank = R"(<translation type="unfinished"></translation>)";
    const std::size_t at = file.find("<source>" + source + "</source>");
    INFO(source);
    REQUIRE(at != std::string::npos);
    file.replace(file.find(blank, at), blank.size(), "<translation>" + translation + "</translation>");
}

}  // namespace

TEST_CASE_METHOD(Application, "Qt's tools translate the herald, refusals and the interface", "[translation]") {
    const QTemporaryDir folder;
    const QString path = folder.filePath("layon_eo.ts");
    qputenv("LUPDATE", LAYON_LUPDATE);
    run("../tools/update-translations", {path});

    // A made-up language, with another order of words.
    std::string file = contentOf(path.toStdString());
    translate(file, "%1 moves to %2.", "Unto %2 wendeth %1.");
    translate(file, "the %1 %2", "yon %2 o' %1");
    translate(file, "White", "Snow");
    translate(file, "There is nothing to undo", "Naught to unmake");
    translate(file, "Recent calls", "Scroll");
    CHECK(holds(file, "<extracomment>%1 is a fighter, %2 the square reached.</extracomment>"));
    CHECK(holds(file, "<source>Ceremonial</source>"));
    std::ofstream{path.toStdString()} << file;
    run(LAYON_LRELEASE, {path});

    qputenv("LAYON_TRANSLATIONS", folder.path().toLocal8Bit());
    CHECK_FALSE(loadTranslation(QLocale::c()));
    REQUIRE(loadTranslation(QLocale{"eo"}));
    TestMatch match{"option gambit off"};
    CHECK(holds(explain(match.refusalOf("undo"), qtTranslate()), "Naught to unmake"));
    match.play("move e2 e4");
    CHECK(herald::written(herald::currentCall(*match, {.translate = qtTranslate()}).cry) ==
          "Unto e4 wendeth yon e-pawn o' Snow. Black, your move!");
    CHECK(QCoreApplication::translate("HeraldPage", "Recent calls") == "Scroll");
}

}  // namespace layon::test
