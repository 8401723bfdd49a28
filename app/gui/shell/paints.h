#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QColor>
#include <QObject>

namespace layon::gui {

// For Theme.qml: each team colour of app/art/paints.h, by its name in the record.
class Paints : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE QColor field(const QString& tincture) const;
    Q_INVOKABLE QColor piece(const QString& tincture) const;
    Q_INVOKABLE bool isMetal(const QString& tincture) const;
};

}  // namespace layon::gui
