#include "tests/ui/support/item_tree.h"

#include <QQuickItem>
#include <algorithm>
#include <functional>

namespace layon::test {
namespace {

using Filter = std::function<bool(const QQuickItem&)>;

// The watch for double taps lies over everything, and lets all else through.
void collect(QQuickItem& item, const Filter& wanted, QVariantList& found) {
    if (item.objectName() != "doubleTapWatch" && wanted(item)) found << QVariant::fromValue<QObject*>(&item);
    QList<QQuickItem*> children = item.childItems();
    std::ranges::stable_sort(children, {}, &QQuickItem::z);
    for (QQuickItem* child : children) {
        if (child->isVisible()) collect(*child, wanted, found);
    }
}

QVariantList search(QObject* root, const Filter& wanted) {
    QVariantList found;
    if (auto* item = qobject_cast<QQuickItem*>(root)) collect(*item, wanted, found);
    return found;
}

bool isOfType(const QObject& object, const QStringList& types) {
    for (const QMetaObject* type = object.metaObject(); type; type = type->superClass()) {
        const QLatin1String name{type->className()};
        const qsizetype suffix = name.indexOf(QLatin1String{"_QML"});
        if (types.contains(suffix < 0 ? name : name.first(suffix))) return true;
    }
    return false;
}

// A Text accepts the mouse only to pass it on, unless it has links.
bool takesTaps(const QQuickItem& item) {
    return item.isEnabled() && item.acceptedMouseButtons().testFlag(Qt::LeftButton) && !item.inherits("QQuickText");
}

bool isSeenAt(const QQuickItem& item, QPointF scenePoint) {
    for (const QQuickItem* holder = &item; holder; holder = holder->parentItem()) {
        if ((holder == &item || holder->clip()) && !holder->contains(holder->mapFromScene(scenePoint))) return false;
    }
    return true;
}

}  // namespace

QVariantList ItemTree::all(QObject* root) const {
    return search(root, [](const QQuickItem&) { return true; });
}

QVariantList ItemTree::named(QObject* root, const QString& objectName) const {
    return search(root, [&](const QQuickItem& item) { return item.objectName() == objectName; });
}

QVariantList ItemTree::ofTypes(QObject* root, const QStringList& types) const {
    return search(root, [&](const QQuickItem& item) { return isOfType(item, types); });
}

QVariantList ItemTree::touchedAt(QObject* root, QPointF point) const {
    const QPointF scenePoint = qobject_cast<QQuickItem*>(root)->mapToScene(point);
    return search(root, [&](const QQuickItem& item) { return takesTaps(item) && isSeenAt(item, scenePoint); });
}

}  // namespace layon::test

#include "moc_item_tree.cpp"
