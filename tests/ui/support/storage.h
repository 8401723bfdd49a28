#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QStringList>
#include <QVariantMap>

namespace layon::test {

// The app's archive, behind the screen's back.
class Storage : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE void setReadOnly(bool isReadOnly) const;

    // Writes what was played unsaved, as the recorder would within ten seconds.
    Q_INVOKABLE void writeBacklog() const;

    // What `layon-cli check` would find.
    Q_INVOKABLE QStringList problems() const;

    // That match as replayed from the archive: its `prompt`, and "HOME SQUARE" for each of its `pieces`
    // on the board, in order, where square 0 is a1.
    Q_INVOKABLE QVariantMap replay(const QString& matchId) const;

    // The ids of the matches outside the bin.
    Q_INVOKABLE QStringList matches() const;
};

}  // namespace layon::test
