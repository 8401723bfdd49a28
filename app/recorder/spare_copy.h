#pragma once

#include <QString>
#include <QStringList>
#include <string>

namespace layon {

// While the archive takes no writes, the unsaved matches are kept as records in the first folder that will have them.
class SpareCopy {
public:
    SpareCopy(const QString& archivePath, QStringList folders);

    // In place of what was kept before.
    void keep(std::string records);
    void discard();

    // An earlier run's copy has been taken up, and is to go as one of this run's would.
    void supersede(const QString& path);

    // Empty unless the latest records are in it.
    QString path() const { return m_isCurrent ? m_path : QString{}; }

    // The copies that earlier runs left for this archive, oldest first.
    QStringList leftBehind() const;

private:
    QStringList m_folders;
    QString m_prefix;
    QString m_name;  // This run's own, so that it replaces no other's.
    QString m_path;
    QStringList m_older;  // In other folders. One of those may outlast a reboot where the latest does not.
    std::string m_records;
    bool m_isCurrent = false;
};

}  // namespace layon
