#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QFont>
#include <QObject>
#include <QStringList>

namespace layon::gui {

// The names that have lately been cut short, so that two which begin alike can be cut at the front instead.
class Namesakes : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(int edition MEMBER m_edition NOTIFY changed)  // From 1. It goes up with each new name.

public:
    // For a name that does not fit in `room`: from where it differs from its likest namesake, such as "…Eelmarket B".
    // Empty if the part that fits already tells it apart.
    Q_INVOKABLE QString tellApart(const QString& name, const QFont& font, double room);

signals:
    void changed();

private:
    QStringList m_names;
    int m_edition = 1;
};

}  // namespace layon::gui
