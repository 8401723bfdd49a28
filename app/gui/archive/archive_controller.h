#pragma once

#include "app/gui/faces/looks.h"
#include "app/gui/faces/row_list.h"
#include "app/gui/shell/controller.h"
#include "app/gui/shell/job_slot.h"

namespace layon::gui {

// A line of the archive. With none of the three ids, it is a heading or leads to older matches.
struct ArchiveEntry {
    Q_GADGET
    QML_VALUE_TYPE(archiveEntry)
    Q_PROPERTY(QString key MEMBER key CONSTANT)  // For an objectName.
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString detail MEMBER detail CONSTANT)
    Q_PROPERTY(QString matchId MEMBER matchId CONSTANT)
    Q_PROPERTY(QString personId MEMBER personId CONSTANT)
    Q_PROPERTY(QString occasionId MEMBER occasionId CONSTANT)
    Q_PROPERTY(bool heading MEMBER heading CONSTANT)
    Q_PROPERTY(bool finished MEMBER finished CONSTANT)
    Q_PROPERTY(bool mayCount MEMBER mayCount CONSTANT)  // It is a copy, and has not been chosen.
    Q_PROPERTY(layon::gui::Livery winner MEMBER winner CONSTANT)

public:
    QString key;
    QString title;
    QString detail;
    QString matchId;
    QString personId;
    QString occasionId;
    bool heading = false;
    bool finished = false;
    bool mayCount = false;
    Livery winner;
};

// The stored matches by occasion, newest first, or those in the bin.
class ArchiveController : public layon::gui::Controller {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString search MEMBER m_search NOTIFY queryChanged)
    Q_PROPERTY(bool showsBin MEMBER m_showsBin NOTIFY queryChanged)

    Q_PROPERTY(layon::gui::RowList* rows READ rows CONSTANT)  // Of ArchiveEntry.

    // What was last done, or why it was not.
    Q_PROPERTY(QString news MEMBER m_news NOTIFY told)
    Q_PROPERTY(bool isTrouble MEMBER m_isTrouble NOTIFY told)
    Q_PROPERTY(QString justBinned MEMBER m_justBinned NOTIFY told)

public:
    RowList* rows() const { return m_rows; }

    Q_INVOKABLE void showMore();
    Q_INVOKABLE bool putOnField(const QString& matchId);
    Q_INVOKABLE void moveToOccasion(const QString& matchId, const QString& occasionId);  // Or to none.
    Q_INVOKABLE void bin(const QString& matchId, const QString& title);
    Q_INVOKABLE void chooseCopy(const QString& matchId);
    Q_INVOKABLE void restore(const QString& matchId);
    Q_INVOKABLE void emptyBin();

signals:
    void queryChanged();
    void told();

private:
    void attached() override;
    static constexpr std::size_t matchesAtOnce = 100;

    void load();
    bool tell(const db::Done& done, const QString& news = {}, const QString& justBinned = {});

    QString m_search;
    bool m_showsBin = false;
    std::size_t m_limit = matchesAtOnce;
    QString m_news;
    bool m_isTrouble = false;
    QString m_justBinned;
    RowList* m_rows = new RowList{this};
    JobSlot m_job{*this};
};

}  // namespace layon::gui
