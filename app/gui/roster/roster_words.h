#pragma once

#include <QCoreApplication>
#include <QDate>
#include <QStringList>

#include "app/translation/qstring.h"
#include "db/occasions.h"

namespace layon::gui {

// What the roster's screens call things.
struct RosterWords {
    Q_DECLARE_TR_FUNCTIONS(RosterWords)

public:
    static QString of(Role role);
    static QString of(Tincture colour);
    static QString of(const Phrase& phrase);
    static QString of(const db::Failure& failure);

    // 2026-09-12, or 2026/9/12. Day-first and month-first dates cannot be told apart, and are not valid.
    static QDate dateIn(const QString& typed);

    // "Heron · Leader", with nothing for a part that is empty.
    static QString joined(QStringList parts);
};

// What was typed, as it is stored.
std::string tidied(const QString& typed);

}  // namespace layon::gui
