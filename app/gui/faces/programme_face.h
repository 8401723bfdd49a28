#pragma once

#include <QRect>

#include "app/gui/faces/row_list.h"
#include "core/tournament/programme.h"

namespace layon::gui {

// A pairing, in the order of play or on its field.
struct ListingRow {
    Q_GADGET
    QML_VALUE_TYPE(listingRow)
    Q_PROPERTY(int pairing MEMBER pairing CONSTANT)
    Q_PROPERTY(int progress MEMBER progress CONSTANT)  // A ProgrammeFace::Progress.
    Q_PROPERTY(QString heading MEMBER heading CONSTANT)
    Q_PROPERTY(QString meeting MEMBER meeting CONSTANT)
    Q_PROPERTY(QString news MEMBER news CONSTANT)
    Q_PROPERTY(QString next MEMBER next CONSTANT)

public:
    int pairing = 0;
    int progress = 0;
    QString heading, meeting, news, next;

    friend bool operator==(const ListingRow&, const ListingRow&) = default;
};

struct PlaceRow {
    Q_GADGET
    QML_VALUE_TYPE(placeRow)
    Q_PROPERTY(int entrant MEMBER entrant CONSTANT)
    Q_PROPERTY(QString place MEMBER place CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString record MEMBER record CONSTANT)
    Q_PROPERTY(QString remark MEMBER remark CONSTANT)

public:
    int entrant = 0;
    QString place, name, record, remark;
};

struct ChartLettering {
    Q_GADGET
    QML_VALUE_TYPE(chartLettering)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    Q_PROPERTY(QRectF area MEMBER area CONSTANT)
    Q_PROPERTY(int size MEMBER size CONSTANT)
    Q_PROPERTY(bool isStrong MEMBER isStrong CONSTANT)
    Q_PROPERTY(bool isQuiet MEMBER isQuiet CONSTANT)
    Q_PROPERTY(bool isCentred MEMBER isCentred CONSTANT)

public:
    QString text;
    QRectF area;
    int size = 0;
    bool isStrong = false;
    bool isQuiet = false;
    bool isCentred = false;
};

struct ChartBox {
    Q_GADGET
    QML_VALUE_TYPE(chartBox)
    Q_PROPERTY(QRectF area MEMBER area CONSTANT)
    Q_PROPERTY(int ground MEMBER ground CONSTANT)    // A ProgrammeFace::Ground.
    Q_PROPERTY(int pairing MEMBER pairing CONSTANT)  // Or -1.
    Q_PROPERTY(QString spoken MEMBER spoken CONSTANT)
    Q_PROPERTY(QVariantList lettering MEMBER lettering CONSTANT)

public:
    QRectF area;
    int ground = 0;
    int pairing = -1;
    QString spoken;
    QVariantList lettering;
};

// A tournament as the organiser's screen and the herald's display draw it.
class ProgrammeFace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its owner fills it.")
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString terms READ terms NOTIFY changed)
    Q_PROPERTY(QString summons READ summons NOTIFY changed)
    Q_PROPERTY(QString chartTitle READ chartTitle NOTIFY changed)
    Q_PROPERTY(QSizeF chartSize READ chartSize NOTIFY changed)
    // Of ListingRow: whatever the organiser has to choose, and then each field.
    Q_PROPERTY(layon::gui::RowList* now MEMBER m_now CONSTANT)
    Q_PROPERTY(layon::gui::RowList* order MEMBER m_order CONSTANT)
    Q_PROPERTY(layon::gui::RowList* places MEMBER m_places CONSTANT)
    Q_PROPERTY(layon::gui::RowList* boxes MEMBER m_boxes CONSTANT)

public:
    // In the order of core/tournament's own.
    enum Progress { Waiting, Ready, InPlay, Done, Disputed };
    Q_ENUM(Progress)
    enum Ground { Bare, Card, Lit, Shaded, Line };
    Q_ENUM(Ground)

    using QObject::QObject;

    void show(tournament::Programme programme);
    static ListingRow rowOf(const tournament::Listing& listing, const std::string& next = {});

    QString title() const;
    QString terms() const;
    QString summons() const;
    QString chartTitle() const;
    QSizeF chartSize() const { return QSize{m_programme.chart.width, m_programme.chart.height}; }

    // A cross-table can have thousands of boxes, so only those in sight or near it are made.
    Q_INVOKABLE void lookAt(const QRectF& sight);

signals:
    void changed();

private:
    void showBoxes();

    tournament::Programme m_programme;
    QRect m_near;
    RowList* m_now = new RowList{this};
    RowList* m_order = new RowList{this};
    RowList* m_places = new RowList{this};
    RowList* m_boxes = new RowList{this};
};

}  // namespace layon::gui
