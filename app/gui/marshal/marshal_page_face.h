#pragma once

#include <QVariantMap>

#include "app/gui/faces/board_model.h"
#include "app/gui/marshal/marshal_faces.h"
#include "app/gui/marshal/match_log_model.h"

namespace layon::gui {

// A page of the Marshal menu, as MarshalMenu.qml draws it.
class MarshalPageFace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A MarshalDesk owns it.")
    Q_PROPERTY(QString shape MEMBER m_shape NOTIFY changed)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(QString hint MEMBER m_hint NOTIFY changed)
    Q_PROPERTY(QString rule MEMBER m_rule NOTIFY changed)
    Q_PROPERTY(QString verdict MEMBER m_verdict NOTIFY changed)
    Q_PROPERTY(bool hasBoard MEMBER m_hasBoard NOTIFY changed)
    Q_PROPERTY(bool takesSquares MEMBER m_takesSquares NOTIFY changed)
    Q_PROPERTY(bool takesSteps MEMBER m_takesSteps NOTIFY changed)
    Q_PROPERTY(QString team MEMBER m_team NOTIFY changed)
    Q_PROPERTY(QVariantMap placed MEMBER m_placed NOTIFY changed)
    Q_PROPERTY(QVariantMap options MEMBER m_options NOTIFY changed)
    Q_PROPERTY(QString game MEMBER m_game NOTIFY changed)
    Q_PROPERTY(QString eventId MEMBER m_eventId NOTIFY changed)
    Q_PROPERTY(bool practice MEMBER m_isPractice NOTIFY changed)
    Q_PROPERTY(layon::gui::MarshalTileFace* subject MEMBER m_subject CONSTANT)
    Q_PROPERTY(layon::gui::MarshalTileFace* primary MEMBER m_primary CONSTANT)
    Q_PROPERTY(layon::gui::FaceList* sections MEMBER m_sections CONSTANT)
    Q_PROPERTY(layon::gui::BoardModel* board MEMBER m_board CONSTANT)
    Q_PROPERTY(layon::gui::MatchLogModel* log MEMBER m_log CONSTANT)

public:
    explicit MarshalPageFace(QObject* parent) : QObject{parent} {}
    void show(const marshal::Page& page, const MarshalContext& context);

signals:
    void changed();

private:
    QString m_shape;
    QString m_title;
    QString m_hint;
    QString m_rule;
    QString m_verdict;
    bool m_hasBoard = false;
    bool m_takesSquares = false;
    bool m_takesSteps = false;
    QString m_team;
    QVariantMap m_placed;
    QVariantMap m_options;
    QString m_game;
    QString m_eventId;
    bool m_isPractice = false;
    MarshalTileFace* m_subject = new MarshalTileFace{this};
    MarshalTileFace* m_primary = new MarshalTileFace{this};
    FaceList* m_sections = new FaceList{this};
    BoardModel* m_board = new BoardModel{this};
    MatchLogModel* m_log = new MatchLogModel{this};
};

}  // namespace layon::gui
