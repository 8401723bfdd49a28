#pragma once

#include <QString>

namespace layon {

// With each run of right-to-left words between `before` and `after`. Only users' text, such as a name, can be such a
// run, and unless it is isolated it draws the score or the stop that follows it into its own direction.
QString withRunsIsolated(QString text, const QString& before, const QString& after);

// The same, with Unicode's own marks.
QString isolated(QString text);

// Whether its letters join or change places, as those of Arabic and the scripts of India do.
bool needsShaping(const QString& text);

}  // namespace layon
