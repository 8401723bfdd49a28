// bench [ROW...]: prints each figure beside its baseline and its target. Status 1 if any is missed or cannot be taken.
#include <QGuiApplication>
#include <QTemporaryDir>
#include <algorithm>
#include <array>
#include <iostream>

#include "tests/bench/rows.h"

namespace layon::bench {
namespace {

struct Row {
    const char* name;
    Figures (*measure)(const QDir& folder);
    bool isLong = false;  // It is run only when it is named.
};

constexpr std::array rows{Row{"action", oneAction},
                          Row{"gl-tap", tapToFrameOnOpenGl},
                          Row{"gl-start", coldStartOnOpenGl},
                          Row{"tap", tapToFrame},
                          Row{"start", coldStart},
                          Row{"memory", memory},
                          Row{"idle", idleFrames},
                          Row{"long", longMatches},
                          Row{"archive", largeArchive},
                          Row{"pgn", readingPgn},
                          Row{"perft", perft},
                          Row{"draw", tournaments},
                          Row{"think", thinking},
                          Row{"forecast", forecasts},
                          Row{"random", againstRandomPlay, true},
                          Row{"levels", levels, true},
                          Row{"stockfish", againstStockfish, true},
                          Row{"fairy", againstFairyStockfish, true}};

void printLine(const QString& name, const QString& what, const QStringList& cells) {
    QString line = name.leftJustified(10) + what.leftJustified(46);
    for (const QString& cell : cells) line += cell.rightJustified(12);
    std::cout << line.toStdString() << '\n' << std::flush;
}

void print(const Row& row, const Figure& figure) {
    const auto amount = [&](double value) {
        return QString::number(value, 'f', value < 1 ? 3 : value < 100 ? 1 : 0) + ' ' + figure.unit;
    };
    QStringList cells{amount(figure.value)};
    cells << (figure.baseline ? QStringList{amount(*figure.baseline), QString::number(figure.judged(), 'f', 2) + 'x'}
                              : QStringList{"", ""});
    if (figure.most || figure.least) {
        const QString target = !figure.least  ? QString{"≤ %1"}.arg(*figure.most)
                               : !figure.most ? QString{"≥ %1"}.arg(*figure.least)
                                              : QString{"%1 to %2"}.arg(*figure.least).arg(*figure.most);
        cells << target + (figure.baseline ? "x" : ' ' + figure.unit) << (figure.isMet() ? "met" : "MISSED");
    }
    printLine(row.name, figure.what, cells);
}

bool isMet(const Row& row) {
    try {
        const QTemporaryDir folder{LAYON_BUILD "/bench-XXXXXX"};
        if (!folder.isValid()) stop(folder.errorString());
        const Figures figures = row.measure(folder.path());
        for (const Figure& figure : figures) print(row, figure);
        return std::ranges::all_of(figures, &Figure::isMet);
    } catch (const std::runtime_error& error) {
        printLine(row.name, QString{"Not measured: "} + error.what(), {});
        return false;
    }
}

int run(const QStringList& wanted) {
    QStringList names;
    for (const Row& row : rows) names << row.name;
    for (const QString& name : wanted) {
        if (names.contains(name)) continue;
        std::cerr << QString{"There is no row '%1'. The rows are: %2\n"}.arg(name, names.join(' ')).toStdString();
        return 2;
    }

    printLine("", "", {"Lay On", "Baseline", "Ratio", "Target"});
    bool allAreMet = true;
    for (const Row& row : rows)
        if (wanted.isEmpty() ? !row.isLong : wanted.contains(row.name)) allAreMet &= isMet(row);
    return allAreMet ? 0 : 1;
}

}  // namespace
}  // namespace layon::bench

int main(int argc, char** argv) {
    // The programs that are measured inherit these.
    const QTemporaryDir runtime;
    qputenv("XDG_RUNTIME_DIR", runtime.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QUICK_BACKEND", "software");
    qputenv("LAYON_HERALD_ADDRESS", "127.0.0.1:0");

    const QGuiApplication application{argc, argv};
    return layon::bench::run(QCoreApplication::arguments().mid(1));
}
