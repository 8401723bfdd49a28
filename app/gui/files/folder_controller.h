#pragma once

#include <QDir>
#include <QUrl>

#include "app/gui/faces/row_list.h"

namespace layon::gui {

struct FolderEntry {
    Q_GADGET
    QML_VALUE_TYPE(folderEntry)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString detail MEMBER detail CONSTANT)
    Q_PROPERTY(QUrl url MEMBER url CONSTANT)
    Q_PROPERTY(bool isFolder MEMBER isFolder CONSTANT)

public:
    QString name;
    QString detail;
    QUrl url;
    bool isFolder = false;
};

// The folder that our own file picker shows. It begins at the downloads.
class FolderController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool foldersOnly MEMBER m_foldersOnly NOTIFY foldersOnlyChanged)
    Q_PROPERTY(QUrl url READ url WRITE enter NOTIFY changed)
    Q_PROPERTY(QString path READ path NOTIFY changed)
    Q_PROPERTY(bool isRoot READ isRoot NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)
    Q_PROPERTY(layon::gui::RowList* entries MEMBER m_entries CONSTANT)  // Of FolderEntry, with the folders first.

public:
    explicit FolderController(QObject* parent = nullptr);

    QUrl url() const { return QUrl::fromLocalFile(m_folder.path()); }
    QString path() const { return QDir::toNativeSeparators(m_folder.path()); }
    bool isRoot() const { return m_folder.isRoot(); }

    void enter(const QUrl& folder) { enterPath(folder.toLocalFile()); }
    Q_INVOKABLE void enterPath(const QString& path);
    Q_INVOKABLE void goUp() { enterPath(".."); }

    // Lists the usual folders and the drives, in place of this folder's entries.
    Q_INVOKABLE void listPlaces();

signals:
    void foldersOnlyChanged();
    void changed();

private:
    void list(std::vector<FolderEntry> entries);

    bool m_foldersOnly = false;
    QDir m_folder = QDir::home();
    QString m_problem;
    RowList* m_entries = new RowList{this};
};

}  // namespace layon::gui
