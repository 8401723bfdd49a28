#include "tests/ui/support/storage.h"

#include "app/recorder/recorder.h"
#include "db/archive.h"
#include "db/matches.h"
#include "db/sql/connection.h"
#include "db/upkeep.h"
#include "tests/ui/support/test_device.h"

namespace layon::test {

namespace {

db::Archive& storedArchive() { return TestDevice::instance().app().recorder().archive(); }

}  // namespace

void Storage::setReadOnly(bool isReadOnly) const {
    db::Connection& connection = storedArchive().connection();
    if (isReadOnly)
        connection.run("PRAGMA query_only = ON");
    else
        connection.run("PRAGMA query_only = OFF");
}

void Storage::writeBacklog() const {
    Recorder& recorder = TestDevice::instance().app().recorder();
    if (!recorder.backlog().isOpen()) return;
    if (const db::Done done = recorder.retry(); !done) qWarning("%s", qPrintable(done.error().message));
}

QStringList Storage::problems() const {
    const auto report = db::check(storedArchive());
    return report ? QStringList{report->problems.begin(), report->problems.end()} : QStringList{report.error().message};
}

QVariantMap Storage::replay(const QString& matchId) const {
    const auto match = db::loadMatch(storedArchive(), matchId.toStdString());
    if (!match) {
        qWarning("%s", qPrintable(match.error().message));
        return {};
    }
    QStringList pieces;
    const View view = match->view();
    for (const PieceView& piece : view.pieces) {
        if (piece.onBoard())
            pieces << QString::fromStdString(spell(piece.home) + ' ' + std::to_string(piece.square.index()));
    }
    pieces.sort();
    return {{"prompt", QString::fromStdString(spell(view.prompt))}, {"pieces", pieces}};
}

QStringList Storage::matches() const {
    const auto matches = db::listMatches(storedArchive());
    if (!matches) {
        qWarning("%s", qPrintable(matches.error().message));
        return {};
    }
    QStringList ids;
    for (const db::MatchSummary& match : *matches) ids << QString::fromStdString(match.id);
    return ids;
}

}  // namespace layon::test

#include "moc_storage.cpp"
