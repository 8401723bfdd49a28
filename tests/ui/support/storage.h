#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>

namespace layon::test {

// Makes the app's archive refuse every write, and mends it again.
class Storage : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE void setReadOnly(bool isReadOnly) const;
};

}  // namespace layon::test
