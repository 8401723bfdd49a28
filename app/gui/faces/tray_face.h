#pragma once

#include "app/gui/faces/face_list.h"
#include "app/gui/faces/looks.h"
#include "core/prompts/trays.h"

namespace layon::gui {

struct HeldPiece {
    Q_GADGET
    QML_VALUE_TYPE(heldPiece)
    Q_PROPERTY(layon::gui::PieceLook piece MEMBER piece CONSTANT)
    Q_PROPERTY(int number MEMBER number CONSTANT)  // A prisoner's place in its Rook's order.

public:
    PieceLook piece;
    int number = 0;
};

class TrayRowFace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A TrayFace makes them.")
    Q_PROPERTY(QString key READ key NOTIFY changed)  // For an objectName.
    Q_PROPERTY(bool fallen READ isFallen NOTIFY changed)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(QString detail MEMBER m_detail NOTIFY changed)
    Q_PROPERTY(int used MEMBER m_used NOTIFY changed)
    Q_PROPERTY(int limit MEMBER m_limit NOTIFY changed)
    Q_PROPERTY(QVariantList pieces MEMBER m_pieces NOTIFY piecesChanged)  // Of HeldPiece.

public:
    using QObject::QObject;
    void show(const prompts::TrayRow& row, const Setup& setup, Team team);

    Team team() const { return m_team; }
    prompts::TrayTopic topic() const { return m_shown.topic; }
    QString key() const;
    bool isFallen() const { return topic() == prompts::TrayTopic::Fallen; }

signals:
    void changed();
    void piecesChanged();

private:
    prompts::TrayRow m_shown;
    Team m_team = Team::White;
    std::pair<Tincture, Tincture> m_colours;
    QString m_title;
    QString m_detail;
    int m_used = 0;
    int m_limit = 0;
    QVariantList m_pieces;
};

// What TeamTray.qml draws.
class TrayFace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A controller owns it.")
    Q_PROPERTY(layon::gui::Livery livery MEMBER m_livery NOTIFY liveryChanged)
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed)
    Q_PROPERTY(QString standing MEMBER m_standing NOTIFY changed)
    Q_PROPERTY(bool hasTurn MEMBER m_hasTurn NOTIFY changed)
    Q_PROPERTY(layon::gui::FaceList* rows MEMBER m_rows CONSTANT)

public:
    explicit TrayFace(QObject* parent) : QObject{parent} {}
    void show(const Setup& setup, const View& view, Team team);

signals:
    void liveryChanged();
    void changed();

private:
    Livery m_livery;
    QString m_name;
    QString m_standing;
    bool m_hasTurn = false;
    FaceList* m_rows = new FaceList{this};
};

}  // namespace layon::gui
