#include "app/gui/shell/archive_door.h"

#include <tuple>

#include "app/recorder/recorder.h"
#include "db/settings.h"

namespace layon::gui {

void ArchiveDoor::leadTo(db::Archive* archive, Recorder* recorder) {
    m_archive = archive;
    m_recorder = recorder;
}

std::string ArchiveDoor::setting(const std::string& key) const { return m_archive ? db::setting(*m_archive, key) : ""; }

void ArchiveDoor::keep(const std::string& key, const std::string& value) {
    if (m_archive && setting(key) != value) std::ignore = db::setSetting(*m_archive, key, value);
}

std::string ArchiveDoor::matchSetting(const std::string& matchId, const std::string& key) const {
    return db::matchSetting(*m_archive, matchId, key);
}

void ArchiveDoor::keepForMatch(const std::string& matchId, const std::string& key, const std::string& value) {
    std::ignore = db::setMatchSetting(*m_archive, matchId, key, value);
}

// The match on the field is read again, since it may name whoever was corrected.
void ArchiveDoor::announce() {
    if (!m_recorder) return;
    const db::Done reloaded = m_recorder->reload();
    if (!reloaded && !m_recorder->saveFailure())  // That has a banner of its own.
        emit warned(tr("The match on the field does not show that change yet. %1.").arg(reloaded.error().message));
    emit changed();
}

}  // namespace layon::gui

#include "moc_archive_door.cpp"
