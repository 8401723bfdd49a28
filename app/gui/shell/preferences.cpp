#include "app/gui/shell/preferences.h"

#include <QDir>
#include <QStandardPaths>

#include "app/gui/shell/app.h"

namespace layon::gui {
namespace {

bool isOn(const std::string& key) { return App::instance().setting(key) == "on"; }

void keep(const std::string& key, bool on) { App::instance().keep(key, on ? "on" : ""); }

}  // namespace

Preferences::Preferences(QObject* parent) : QObject{parent} {
    load();
    connect(&App::instance(), &App::archiveChanged, this, &Preferences::load);
    connect(this, &Preferences::changed, this, &Preferences::save);
}

QUrl Preferences::downloads() const {
    const QDir folder{QStandardPaths::writableLocation(QStandardPaths::DownloadLocation)};
    return QUrl::fromLocalFile(folder.exists() ? folder.path() : QDir::homePath());
}

void Preferences::load() {
    m_night = isOn("night");
    m_leftHand = isOn("left-hand");
    m_muted = isOn("muted");
    emit changed();
}

void Preferences::save() const {
    keep("night", m_night);
    keep("left-hand", m_leftHand);
    keep("muted", m_muted);
}

}  // namespace layon::gui

#include "moc_preferences.cpp"
