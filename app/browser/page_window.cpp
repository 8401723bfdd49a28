#include "app/browser/page_window.h"

#include <QGuiApplication>
#include <QQmlComponent>
#include <QQuickItem>
#include <QScreen>

#include "app/gui/shell/app.h"
#include "app/platform/page.h"

namespace layon::browser {

namespace {

void collectVisible(QQuickItem* item, QList<QQuickItem*>& items) {
    if (!item->isVisible()) return;
    items << item;
    for (QQuickItem* child : item->childItems()) collectVisible(child, items);
}

}  // namespace

PageWindow::PageWindow(gui::App& app) { app.serve(m_engine); }

void PageWindow::open(const gui::Launch& start) {
    m_window.reset();
    QQmlComponent component{&m_engine, QUrl{"qrc:/qt/qml/LayOn/Main.qml"}};
    QVariantMap properties = start.windowProperties();
    const QSize size = QGuiApplication::primaryScreen()->size();  // So that it is laid out only once.
    properties["width"] = size.width();
    properties["height"] = size.height();
    m_window.reset(qobject_cast<QQuickWindow*>(component.createWithInitialProperties(properties)));
    if (!m_window) qFatal("%s", qPrintable(component.errorString()));

    m_window->installEventFilter(this);
    connect(
        m_window.get(), &QQuickWindow::frameSwapped, this, [] { page::part("screen").call<void>("drawn"); },
        Qt::SingleShotConnection);
    m_window->showFullScreen();
}

emscripten::val PageWindow::find(const QString& name) const {
    QList<QQuickItem*> items;
    collectVisible(m_window->contentItem(), items);
    items.removeIf([&](const QQuickItem* item) { return item->objectName() != name; });
    if (items.isEmpty()) return emscripten::val::null();

    QList<QQuickItem*> parts;
    collectVisible(items.last(), parts);
    QStringList words;
    for (const QQuickItem* part : parts) words << part->property("text").toString();
    words.removeAll(QString{});
    const QPointF middle = items.last()->mapToScene(items.last()->boundingRect().center());
    emscripten::val found = emscripten::val::object();
    found.set("x", middle.x());
    found.set("y", middle.y());
    found.set("text", words.join('\n').toStdString());
    return found;
}

bool PageWindow::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::UpdateRequest || page::part("storage")["isSettled"].isTrue()) return false;
    if (!std::exchange(m_isWaiting, true)) {
        page::await(page::part("storage").call<emscripten::val>("settled"), [this](const emscripten::val&) {
            m_isWaiting = false;
            m_window->update();
        });
    }
    return true;
}

}  // namespace layon::browser
