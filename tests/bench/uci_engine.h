#pragma once

#include <QProcess>
#include <QStringList>

#include "core/engine/simulation.h"

namespace layon::bench {

// Another chess program, as a player. It is told of the game in UCI.
class UciEngine {
public:
    UciEngine(const QStringList& command, const QStringList& settings);
    ~UciEngine();

    Action choose(const Match& match);

private:
    // The line that begins with `ending`.
    QString ask(const QStringList& lines, const QString& ending);

    QProcess m_process;
};

}  // namespace layon::bench
