#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>

namespace layon::gui {

// How much of each edge of a window a system bar or a notch covers. Before Qt 6.9, a window is kept clear of them.
class SafeMargins : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QObject* window MEMBER m_window NOTIFY windowChanged)
    Q_PROPERTY(int left MEMBER m_left NOTIFY changed)
    Q_PROPERTY(int top MEMBER m_top NOTIFY changed)
    Q_PROPERTY(int right MEMBER m_right NOTIFY changed)
    Q_PROPERTY(int bottom MEMBER m_bottom NOTIFY changed)

public:
    explicit SafeMargins(QObject* parent = nullptr);

signals:
    void windowChanged();
    void changed();

private:
    QObject* m_window = nullptr;
    int m_left = 0;
    int m_top = 0;
    int m_right = 0;
    int m_bottom = 0;
};

}  // namespace layon::gui
