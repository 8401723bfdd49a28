#pragma once

#include "app/gui/faces/row_list.h"
#include "app/gui/shell/controller.h"
#include "app/gui/shell/job_slot.h"

namespace layon::gui {

// A line of a table. The first has its heading, and the titles of its columns.
struct FigureLine {
    Q_GADGET
    QML_VALUE_TYPE(figureLine)
    Q_PROPERTY(QString heading MEMBER heading CONSTANT)
    Q_PROPERTY(QStringList cells MEMBER cells CONSTANT)
    Q_PROPERTY(QList<int> shares MEMBER shares CONSTANT)
    Q_PROPERTY(int firstNumber MEMBER firstNumber CONSTANT)
    Q_PROPERTY(QString subject MEMBER subject CONSTANT)  // With no room for columns: the cells that are words,
    Q_PROPERTY(QString numbers MEMBER numbers CONSTANT)  // and each of the others under its title.
    Q_PROPERTY(QString personId MEMBER personId CONSTANT)
    Q_PROPERTY(QString matchId MEMBER matchId CONSTANT)

public:
    QString heading;
    QStringList cells;
    QList<int> shares;
    int firstNumber = 0;
    QString subject;
    QString numbers;
    QString personId;
    QString matchId;

    auto fields() { return std::tie(heading, cells, shares, firstNumber, subject, numbers, personId, matchId); }
};

// The figures of a match, an occasion or a career, as one list of lines. They are counted away from the screen.
class FiguresController : public layon::gui::Controller {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString title MEMBER m_title NOTIFY counted)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY counted)
    Q_PROPERTY(bool isCounted MEMBER m_isCounted NOTIFY counted)

    Q_PROPERTY(layon::gui::RowList* lines READ lines CONSTANT)  // Of FigureLine.

public:
    RowList* lines() const { return m_lines; }

    Q_INVOKABLE void countMatch(const QString& id);
    Q_INVOKABLE void countOccasion(const QString& id);
    Q_INVOKABLE void countCareer(const QString& personId);

signals:
    void counted();

private:
    template <auto work>
    void count(const QString& id);

    QString m_title;
    QString m_problem;
    bool m_isCounted = false;
    RowList* m_lines = new RowList{this};
    JobSlot m_job{*this};
};

}  // namespace layon::gui
