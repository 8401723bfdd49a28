#pragma once

#include <QObject>
#include <string>

namespace layon {
class Recorder;
namespace db {
class Archive;
}
}  // namespace layon

namespace layon::gui {

// The one way from the screens into the archive, but for a match's actions, which go through the recorder.
class ArchiveDoor : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    // Both are null while there is no archive.
    void leadTo(db::Archive* archive, Recorder* recorder);

    db::Archive& read() const { return *m_archive; }

    // Calls write(archive, values...), and then announces it: even one that failed may have done a part.
    template <typename Write, typename... Values>
    auto change(const Write& write, const Values&... values) {
        auto result = write(*m_archive, values...);
        announce();
        return result;
    }

    // What this device remembers. If one cannot be saved, whoever set it still goes by it for now.
    std::string setting(const std::string& key) const;
    void keep(const std::string& key, const std::string& value);
    std::string matchSetting(const std::string& matchId, const std::string& key) const;
    void keepForMatch(const std::string& matchId, const std::string& key, const std::string& value);

signals:
    // People, occasions or stored matches may be different.
    void changed();
    void warned(const QString& warning);

private:
    friend class JobSlot;  // A job writes through a connection of its own.
    void announce();

    db::Archive* m_archive = nullptr;
    Recorder* m_recorder = nullptr;
};

}  // namespace layon::gui
