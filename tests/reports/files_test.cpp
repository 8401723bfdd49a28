#include "app/reports/files.h"

#include <QDir>

#include "tests/support/test_archive.h"

#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>
#endif

namespace layon::reports {
namespace {

std::string nameFor(const QString& title) { return safeFileName(title, ".pdf").toStdString(); }

TEST_CASE("A title becomes a name that every platform takes", "[report]") {
    CHECK(nameFor("Þórunn’s Tourney, first match") == "Þórunn’s Tourney, first match.pdf");
    CHECK(nameFor("../Final: A/B\\C?\n") == "Final A B C.pdf");
    CHECK(nameFor("con") == "_con.pdf");
    CHECK(nameFor("LPT1.match") == "_LPT1.match.pdf");
    CHECK(nameFor(" ... ") == "Lay On.pdf");
    CHECK(nameFor(QString{"🛡"}.repeated(200)) == (QString{"🛡"}.repeated(30) + ".pdf").toStdString());
}

TEST_CASE("A name that is taken gets a number", "[report]") {
    const test::Workplace place;
    test::writeBytes(place.path("St. Mary.pdf"), "");
    CHECK(freePath(place.path(""), "St. Mary.pdf") == place.path("St. Mary (2).pdf"));
}

#ifdef Q_OS_UNIX
TEST_CASE("A write that fails half-way leaves the file that was there", "[report]") {
    const test::TestArchive archive;
    test::writeBytes(archive.path("report"), "as it was");
    const QStringList before = QDir{archive.path("")}.entryList();
    const qsizetype size = GENERATE(200, 200'000);

    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{100, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    const db::Done saved = saveWhole(*archive, archive.path("report"), QByteArray(size, 'x'));
    setrlimit(RLIMIT_FSIZE, &usual);

    CHECK(test::failure(saved).message.contains("cannot be written"));
    CHECK(test::bytesOf(archive.path("report")) == "as it was");
    CHECK(QDir{archive.path("")}.entryList() == before);
}
#endif

}  // namespace
}  // namespace layon::reports
