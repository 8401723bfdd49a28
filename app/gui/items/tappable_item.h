#pragma once

#include <QQuickItem>
#include <optional>

namespace layon::gui {

// Takes every finger and click, so that none reaches what lies below.
class Blocker : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit Blocker(QQuickItem* parent = nullptr);

private:
    void touchEvent(QTouchEvent* event) override { event->accept(); }
    void mousePressEvent(QMouseEvent* event) override { event->accept(); }
    void mouseDoubleClickEvent(QMouseEvent* event) override { event->accept(); }
};

// What Tappable.qml is made of. Unlike a MouseArea, it still answers while another finger rests on the screen.
class TappableItem : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    // A closed action stays in sight, and a tap on it gives `refused` in place of `clicked`.
    Q_PROPERTY(bool closed MEMBER m_isClosed NOTIFY closedChanged)
    Q_PROPERTY(bool pressed READ isPressed NOTIFY pressedChanged)

public:
    explicit TappableItem(QQuickItem* parent = nullptr);

    bool isPressed() const { return m_isPressed; }
    Q_INVOKABLE void activate();

signals:
    void clicked();
    void refused();
    void closedChanged();
    void pressedChanged();

private:
    void touchEvent(QTouchEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { follow(event->point(0)); }
    void mouseMoveEvent(QMouseEvent* event) override { follow(event->point(0)); }
    void mouseReleaseEvent(QMouseEvent* event) override { follow(event->point(0)); }
    void mouseDoubleClickEvent(QMouseEvent* event) override { event->accept(); }  // Its press has been seen.
    void touchUngrabEvent() override { letGo(); }
    void mouseUngrabEvent() override { letGo(); }
    void keyPressEvent(QKeyEvent* event) override;
    void itemChange(ItemChange change, const ItemChangeData& data) override;

    void follow(const QEventPoint& point);
    void letGo();
    void setPressed(bool isPressed);

    std::optional<int> m_finger;
    bool m_isClosed = false;
    bool m_isPressed = false;
};

}  // namespace layon::gui
