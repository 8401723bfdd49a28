#include "app/gui/shell/preferences.h"

#include "app/gui/shell/app.h"

namespace layon::gui {
Preferences::Preferences(const App& app) : m_door{app.door()} {
    load();
    connect(&app, &App::archiveChanged, this, &Preferences::load);
    connect(this, &Preferences::changed, this, &Preferences::save);
}

Preferences* Preferences::create(QQmlEngine* engine, QJSEngine*) { return new Preferences{App::of(*engine)}; }

void Preferences::nextEmphasis() {
    m_emphasis = static_cast<Emphasis>((m_emphasis + 1) % 3);
    emit changed();
}

void Preferences::load() {
    m_night = m_door.setting("night") == "on";
    m_leftHand = m_door.setting("left-hand") == "on";
    m_muted = m_door.setting("muted") == "on";
    const std::string large = m_door.setting("large");
    m_emphasis = large == "names" ? Names : large == "pieces" ? Pieces : Both;
    emit changed();
}

void Preferences::save() const {
    m_door.keep("night", m_night ? "on" : "");
    m_door.keep("left-hand", m_leftHand ? "on" : "");
    m_door.keep("muted", m_muted ? "on" : "");
    m_door.keep("large", m_emphasis == Names ? "names" : m_emphasis == Pieces ? "pieces" : "");
}

}  // namespace layon::gui

#include "moc_preferences.cpp"
