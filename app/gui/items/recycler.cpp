#include "app/gui/items/recycler.h"

#include <QQmlInfo>
#include <QQmlProperty>
#include <QScopedValueRollback>
#include <algorithm>
#include <utility>

namespace layon::gui {

Recycler::Recycler(QQuickItem* parent) : QQuickItem{parent} {
    setVisible(false);  // It only marks its items' place among their parent's.
}

void Recycler::setFaces(FaceList* faces) {
    if (faces == m_faces) return;
    if (m_faces) m_faces->disconnect(this);
    setCount(0);
    for (QQuickItem* item : std::exchange(m_items, {})) item->deleteLater();
    m_faces = faces;
    emit facesChanged();
    if (!faces) return;
    connect(faces, &FaceList::countChanged, this, [this] { setCount(m_faces->count()); });
    setCount(faces->count());
}

void Recycler::setCount(int count) {
    count = std::max(0, count);
    if (std::exchange(m_count, count) == count) return;
    fill();
    emit countChanged();
}

void Recycler::componentComplete() {
    QQuickItem::componentComplete();
    fill();
}

void Recycler::fill() {
    if (!isComponentComplete() || m_isFilling) return;
    const QScopedValueRollback filling{m_isFilling, true};
    while (m_shown != m_count) {
        if (m_shown > m_count) {
            m_items[--m_shown]->setVisible(false);
        } else if (m_shown < m_items.size()) {
            m_items[m_shown++]->setVisible(true);
        } else if (QQuickItem* item = make(m_shown)) {
            m_items.append(item);
            ++m_shown;
        } else {
            qmlWarning(this) << "Its delegate makes no item";
            return;
        }
    }
}

QQuickItem* Recycler::make(int index) {
    auto* item =
        qobject_cast<QQuickItem*>(m_delegate ? m_delegate->beginCreate(m_delegate->creationContext()) : nullptr);
    if (!item) return nullptr;
    QVariantMap given;
    if (m_faces) given.insert(QStringLiteral("face"), QVariant::fromValue(m_faces->at(index)));
    if (QQmlProperty{item, QStringLiteral("index")}.isValid()) given.insert(QStringLiteral("index"), index);
    m_delegate->setInitialProperties(item, given);
    item->setParent(this);
    item->setParentItem(parentItem());
    item->stackBefore(this);
    m_delegate->completeCreate();
    return item;
}

}  // namespace layon::gui

#include "moc_recycler.cpp"
