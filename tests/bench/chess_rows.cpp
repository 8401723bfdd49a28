#include <sys/resource.h>
#include <QProcess>
#include <QStandardPaths>

#include "app/recorder/pgn_input.h"
#include "tests/bench/inputs.h"
#include "tests/bench/rows.h"

namespace layon::bench {
namespace {

double childrensCpuTime() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    const auto millis = [](timeval time) {
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
    };
    return millis(usage.ru_utime) + millis(usage.ru_stime);
}

// Its output must hold `expected`.
double cpuTimeOfProgram(const QStringList& command, const QByteArray& input, const QByteArray& expected) {
    const double before = childrensCpuTime();
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(command.first(), command.mid(1));
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished(-1);
    if (!process.readAll().contains(expected)) stop(command.join(' ') + " did not print " + expected);
    return childrensCpuTime() - before;
}

}  // namespace

// Debian keeps its chess programs apart from the rest.
QString installed(const QString& name) {
    QString path = QStandardPaths::findExecutable(name);
    if (path.isEmpty()) path = QStandardPaths::findExecutable(name, {"/usr/games"});
    if (path.isEmpty()) stop(name + " is not installed");
    return path;
}

Figures readingPgn(const QDir& folder) {
    constexpr int games = 2000;
    QFile file{folder.filePath("games.pgn")};
    if (!file.open(QFile::WriteOnly) || file.write(pgnOf(games).c_str()) < 0) stop(file.errorString());
    file.close();

    const auto archive = must(db::Archive::open(folder.filePath("archive.sqlite")));
    const auto read = [&] {
        int sound = 0;
        InputFile input = must(InputFile::open(file.fileName()));
        must(readPgn(*archive, input, {}, false, [&](const pgn::GameRead& game) { return game.match && ++sound; }));
        if (sound != games) stop("A game was refused");
    };
    const QStringList extract{installed("pgn-extract"), "-r", file.fileName()};
    return {compare(
        "Reading and checking 2,000 PGN games", 2, 5, [&] { return cpuTimeOf(read); },
        [&] { return cpuTimeOfProgram(extract, {}, "2000 games matched out of 2000"); })};
}

// Each program's time for depth 1 is taken off, since Stockfish takes longer to start than to count.
double stockfishPerft() {
    const auto count = [](const QByteArray& depth, const QByteArray& nodes) {
        return cpuTimeOfProgram({installed("stockfish")}, "go perft " + depth + "\nquit\n", "Nodes searched: " + nodes);
    };
    return count("5", "4865609") - count("1", "20");
}

Figures perft(const QDir&) {
    const auto count = [](const QByteArray& depth, const QByteArray& nodes) {
        return cpuTimeOfProgram({LAYON_CLI, "perft", "-", depth}, "layon 1\ngame chess\n", nodes);
    };
    return {compare("Chess perft 5", 40, 11, [&] { return count("5", "4865609") - count("1", "20"); }, stockfishPerft)};
}

}  // namespace layon::bench
