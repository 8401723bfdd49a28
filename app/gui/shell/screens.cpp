#include "app/gui/shell/screens.h"

#include <QMetaEnum>
#include <algorithm>

namespace layon::gui {

QString Screens::nameOf(Id screen) {
    const QString key = screen == Occasion ? "Event" : QMetaEnum::fromType<Id>().valueToKey(screen);
    return key.left(1).toLower() + key.mid(1);
}

void Screens::open(Id screen, const QVariantMap& properties) {
    m_trail.erase(std::ranges::find(m_trail, screen, &Visit::screen), m_trail.end());
    m_trail.push_back({screen, properties});
    reopen();
}

void Screens::reset(Id screen, const QVariantMap& properties) {
    m_trail.clear();
    open(screen, properties);
}

void Screens::replace(Id screen, const QVariantMap& properties) {
    m_trail.pop_back();
    open(screen, properties);
}

void Screens::back() {
    if (m_trail.size() < 2) return reset(Home, {});
    m_trail.pop_back();
    reopen();
}

void Screens::reopen() {
    const Visit visit = m_trail.back();
    emit changed();
    emit requested(QMetaEnum::fromType<Id>().valueToKey(visit.screen) + QString{"Screen.qml"}, visit.properties);
}

}  // namespace layon::gui

#include "moc_screens.cpp"
