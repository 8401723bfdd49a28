#pragma once

#include <QDir>

#include "tests/bench/measure.h"

// The rows of docs/performance.md. Each is given an empty folder, on the disk that holds the build.
namespace layon::bench {

// window_rows.cpp: the `layon` program itself.
Figures tapToFrame(const QDir& folder);
Figures coldStart(const QDir& folder);
Figures tapToFrameOnOpenGl(const QDir& folder);
Figures coldStartOnOpenGl(const QDir& folder);
Figures memory(const QDir& folder);
Figures idleFrames(const QDir& folder);

// archive_rows.cpp: the app's recorder and controllers.
Figures oneAction(const QDir& folder);
Figures longMatches(const QDir& folder);
Figures largeArchive(const QDir& folder);

// chess_rows.cpp
Figures readingPgn(const QDir& folder);
Figures perft(const QDir& folder);
double stockfishPerft();
QString installed(const QString& name);

// engine_rows.cpp. The last four play long matches.
Figures thinking(const QDir& folder);
Figures forecasts(const QDir& folder);
Figures againstRandomPlay(const QDir& folder);
Figures levels(const QDir& folder);
Figures againstStockfish(const QDir& folder);
Figures againstFairyStockfish(const QDir& folder);

// tournament_rows.cpp
Figures tournaments(const QDir& folder);

}  // namespace layon::bench
