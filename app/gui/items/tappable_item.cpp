#include "app/gui/items/tappable_item.h"

#include <QQuickWindow>
#include <utility>

namespace layon::gui {

Blocker::Blocker(QQuickItem* parent) : QQuickItem{parent} {
    setAcceptTouchEvents(true);
    setAcceptedMouseButtons(Qt::LeftButton);
}

TappableItem::TappableItem(QQuickItem* parent) : QQuickItem{parent} {
    setAcceptTouchEvents(true);
    setAcceptedMouseButtons(Qt::LeftButton);
    setActiveFocusOnTab(true);
}

void TappableItem::activate() {
    if (m_isClosed)
        emit refused();
    else
        emit clicked();
}

void TappableItem::touchEvent(QTouchEvent* event) {
    if (event->type() == QEvent::TouchCancel) return letGo();
    for (const QEventPoint& point : event->points()) follow(point);
}

void TappableItem::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(event->key() == Qt::Key_Space || event->key() == Qt::Key_Return ||
                       event->key() == Qt::Key_Enter);
    if (event->isAccepted() && !event->isAutoRepeat()) activate();
}

// Qt leaves the focus on an item that is hidden, where Enter would still press it.
void TappableItem::itemChange(ItemChange change, const ItemChangeData& data) {
    QQuickItem::itemChange(change, data);
    if (change == ItemVisibleHasChanged && !isVisible()) setFocus(false);
}

// The latest finger to land is the one that counts, so a thumb that rests here does not block a tap.
void TappableItem::follow(const QEventPoint& point) {
    if (point.state() == QEventPoint::Pressed) m_finger = point.id();
    if (m_finger != point.id()) return;
    const bool isOver = contains(point.position());
    if (point.state() != QEventPoint::Released) return setPressed(isOver);

    letGo();
    if (!isOver) return;
    // Leaving a text box commits what is typed and puts the on-screen keyboard away.
    if (QQuickItem* focused = window()->activeFocusItem(); focused && focused->inherits("QQuickTextInput"))
        focused->setFocus(false);
    activate();
}

void TappableItem::letGo() {
    m_finger.reset();
    setPressed(false);
}

void TappableItem::setPressed(bool isPressed) {
    if (std::exchange(m_isPressed, isPressed) != isPressed) emit pressedChanged();
}

}  // namespace layon::gui

#include "moc_tappable_item.cpp"
