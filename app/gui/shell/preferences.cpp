#include "app/gui/shell/preferences.h"

#include "app/gui/shell/app.h"

namespace layon::gui {
Preferences::Preferences(const App& app) : m_door{app.door()} {
    load();
    connect(&app, &App::archiveChanged, this, &Preferences::load);
    connect(this, &Preferences::changed, this, &Preferences::save);
}

Preferences* Preferences::create(QQmlEngine* engine, QJSEngine*) { return new Preferences{App::of(*engine)}; }

void Preferences::load() {
    m_night = m_door.setting("night") == "on";
    m_leftHand = m_door.setting("left-hand") == "on";
    m_muted = m_door.setting("muted") == "on";
    emit changed();
}

void Preferences::save() const {
    m_door.keep("night", m_night ? "on" : "");
    m_door.keep("left-hand", m_leftHand ? "on" : "");
    m_door.keep("muted", m_muted ? "on" : "");
}

}  // namespace layon::gui

#include "moc_preferences.cpp"
