#include <QGuiApplication>
#include <csignal>
#include <iostream>

#include "app/art/art.h"
#include "app/reports/files.h"
#include "app/reports/request.h"
#include "app/translation/translation.h"
#include "db/matches.h"
#include "db/occasions.h"
#include "db/tournaments.h"

// The work of `layon-cli report`, which has checked the call and passes each value as NAME=VALUE.
namespace layon::reports {
namespace {

QString valueOf(const QString& name) {
    for (const QString& argument : QCoreApplication::arguments().mid(1))
        if (argument.startsWith(name + '=')) return argument.mid(name.size() + 1);
    return {};
}

template <Spelled Enum>
Enum chosen(const QString& name, Enum otherwise = {}) {
    return parse<Enum>(valueOf(name).toStdString()).value_or(otherwise);
}

// An event may have no match yet, so its own id will do too.
db::Attempt<std::string> occasionOf(db::Archive& archive, const std::string& id) {
    if (db::occasionWithId(archive, id)) return id;
    const db::Attempt<db::MatchSummary> match = db::summaryOf(archive, id);
    if (!match) return db::failureOf(match);
    if (!match->occasion) return db::Failed{{db::Fault::NotFound, "That match belongs to no event"}};
    return match->occasion->id;
}

db::Done report() {
    const auto opened = db::Archive::open(valueOf("archive"));
    if (!opened) return db::failureOf(opened);
    db::Archive& archive = **opened;

    Request request{.matchId = valueOf("id").toStdString(),
                    .format = chosen<Format>("format"),
                    .table = chosen<CsvTable>("table"),
                    .sheet = chosen<Sheet>("sheet"),
                    .paper = chosen("paper", localPaper())};
    if (!valueOf("after").isEmpty()) request.step = valueOf("after").toInt();
    if (!valueOf("private").isEmpty()) request.audience = record::Audience::Marshal;
    if (const auto drawn = db::loadTournament(archive, request.matchId)) {
        request.tournamentId = request.matchId;
        request.occasionId = drawn->occasion.id;
    } else if (!valueOf("event").isEmpty()) {
        const db::Attempt<std::string> occasion = occasionOf(archive, request.matchId);
        if (!occasion) return db::failureOf(occasion);
        request.occasionId = *occasion;
    }
    const db::Attempt<File> file = makeReport(archive, request);
    if (!file) return db::failureOf(file);
    db::Done saved = saveWhole(archive, valueOf("output"), file->bytes);
    if (!saved || file->unreadable.empty()) return saved;
    std::string lacks = "The report was written without these matches:";
    for (const std::string& why : file->unreadable) lacks += "\n  " + why;
    return db::Failed{{db::Fault::UnreadableMatch, QString::fromStdString(lacks)}};
}

}  // namespace
}  // namespace layon::reports

int main(int argc, char** argv) {
    using namespace layon;
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);  // A file at its size limit is a failed write like any other.
#endif
#ifndef Q_OS_WIN  // There the offscreen platform has no system fonts, and the usual one needs no display.
    // Fonts need a platform, but no display and no desktop's theme.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
#endif
    qputenv("QT_LOGGING_RULES", "*=false");
    const QGuiApplication application{argc, argv};
    if (reports::valueOf("output").isEmpty()) {
        std::cerr << "This is a part of layon-cli. Run: layon-cli report --help\n";
        return 2;
    }
    loadTranslation();
    art::loadFonts();
    const db::Done done = reports::report();
    if (!done) std::cerr << "layon-cli: " << done.error().message.toStdString() << '\n';
    return done ? 0 : 1;
}
