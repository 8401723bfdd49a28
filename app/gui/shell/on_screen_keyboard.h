#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>

namespace layon::gui {

class OnScreenKeyboard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    // How much of the window's foot it covers, in the window's pixels.
    Q_PROPERTY(double height READ height NOTIFY heightChanged)

public:
    explicit OnScreenKeyboard(QObject* parent = nullptr);

    double height() const;

signals:
    void heightChanged();
};

}  // namespace layon::gui
