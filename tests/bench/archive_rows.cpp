#include <QEventLoop>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QStorageInfo>

#include "app/gui/archive/archive_controller.h"
#include "app/gui/archive/figures_controller.h"
#include "app/gui/field/field_controller.h"
#include "app/gui/herald/herald.h"
#include "app/gui/review/review_controller.h"
#include "app/platform/time_source.h"
#include "app/recorder/recorder.h"
#include "db/matches.h"
#include "db/people.h"
#include "tests/bench/inputs.h"
#include "tests/bench/rows.h"

namespace layon::bench {
namespace {

// The app has one archive at a time, so it changes between them, and each round times a batch of the same work.
using Batch = std::function<Samples(gui::App& app)>;

Figure compareArchives(const QString& what, double most, const QString& large, const QString& small,
                       const Batch& batch) {
    gui::App app{platform::deviceTime()};
    const gui::Herald herald{app};
    const auto timingOn = [&](const QString& path) {
        return [&, path] {
            if (!app.openArchive(path)) stop(app.archiveProblem());
            return median(batch(app));
        };
    };
    return compare(what, most, 7, timingOn(large), timingOn(small));
}

Samples repeated(int times, const std::function<void()>& work) {
    Samples samples;
    while (std::ssize(samples) < times) samples.push_back(cpuTimeOf(work));
    return samples;
}

void expectRows(const gui::RowList* rows, int least) {
    if (rows->count() < least) stop("Too little was shown");
}

Samples replays(gui::App& app) {
    const std::string id = app.recorder().unfinishedMatch().value();
    return repeated(5, [&] { must(db::loadMatch(app.door().read(), id)); });
}

Samples undos(gui::App& app) {
    must(app.recorder().open(app.recorder().unfinishedMatch().value()));
    const std::size_t before = app.recorder().match().actionCount();
    gui::FieldController field;
    field.attachTo(app);
    Samples samples;
    for (int undo = 0; undo < 5; ++undo) {
        samples.push_back(cpuTimeOf([&] { field.undo(); }));
        field.redo();
    }
    if (app.recorder().match().actionCount() < before + 2 * samples.size()) stop("An undo was refused");
    return samples;
}

Samples jumps(gui::App& app) {
    gui::ReviewController review;
    review.attachTo(app);
    review.open(QString::fromStdString(app.recorder().unfinishedMatch().value()));
    if (!review.isOpen()) stop("The match could not be reviewed");
    constexpr int places = 41;
    int jump = 0;
    return repeated(places, [&] { review.goToStop(review.lastStop() * (17 * ++jump % places) / (places - 1)); });
}

Samples openings(gui::App& app) {
    return repeated(5, [&] {
        gui::ArchiveController shelf;
        shelf.attachTo(app);
        expectRows(shelf.rows(), 100);
    });
}

Batch searchesFor(const QString& words, int found) {
    return [=](gui::App& app) {
        gui::ArchiveController shelf;
        shelf.attachTo(app);
        Samples samples;
        for (int search = 0; search < 5; ++search) {
            samples.push_back(cpuTimeOf([&] { shelf.setProperty("search", words); }));
            expectRows(shelf.rows(), found);
            shelf.setProperty("search", "");
        }
        return samples;
    };
}

Samples careers(gui::App& app) {
    const QString id = QString::fromStdString(must(db::personWithName(app.door().read(), veteran)).value().id);
    return repeated(3, [&] {
        gui::FiguresController tables;
        tables.attachTo(app);
        QEventLoop loop;
        QObject::connect(&tables, &gui::FiguresController::counted, &loop, &QEventLoop::quit);
        tables.countCareer(id);
        loop.exec();
        expectRows(tables.lines(), 50);
    });
}

}  // namespace

Figures oneAction(const QDir& folder) {
    if (QStorageInfo{folder}.fileSystemType() == "tmpfs") stop("The build folder is not on a real disk");
    QSqlDatabase bare = QSqlDatabase::addDatabase("QSQLITE", "bare");
    bare.setDatabaseName(folder.filePath("bare.sqlite"));
    bare.open();
    QSqlQuery insert{bare};
    for (const char* statement : {"PRAGMA journal_mode = WAL", "PRAGMA synchronous = FULL", "PRAGMA foreign_keys = ON",
                                  "CREATE TABLE lines (line TEXT)"})
        insert.exec(statement);
    insert.prepare("INSERT INTO lines VALUES ('move e2 e4')");
    const auto commitOneRow = [&] {
        if (!insert.exec()) stop("The bare commit failed");
    };

    const Match match = matchOf(1000);
    const auto archive = must(db::Archive::open(folder.filePath("archive.sqlite")));
    Recorder recorder{*archive, platform::deviceTime()};
    must(recorder.begin(match.setup()));
    const auto recordNext = [&] {
        must(recorder.record({match.steps()[recorder.match().actionCount() + 1].entry.action}));
    };
    return {compare(
        "One action, from the call to durable", 1.5, 1000, [&] { return wallTimeOf(recordNext); },
        [&] { return wallTimeOf(commitOneRow); })};
}

Figures longMatches(const QDir& folder) {
    const QString large = folder.filePath("4000.sqlite");
    const QString small = folder.filePath("400.sqlite");
    leaveOnField(large, matchOf(4000));
    leaveOnField(small, matchOf(400));
    return {compareArchives("Replay, at 4,000 actions against 400", 12, large, small, replays),
            compareArchives("  a jump in review", 2, large, small, jumps),
            compareArchives("  undo", 2, large, small, undos)};
}

Figures largeArchive(const QDir& folder) {
    const QString large = folder.filePath("10000.sqlite");
    const QString small = folder.filePath("100.sqlite");
    fillArchive(*must(db::Archive::open(large)), 10'000);
    fillArchive(*must(db::Archive::open(small)), 100);
    return {compareArchives("The archive, at 10,000 matches against 100", 3, large, small, openings),
            compareArchives("  a search for one person", 3, large, small, searchesFor(veteran.c_str(), 51)),
            compareArchives("  a search that fits every match", 3, large, small, searchesFor("heron", 100)),
            compareArchives("  a career of 50 matches", 3, large, small, careers)};
}

}  // namespace layon::bench
