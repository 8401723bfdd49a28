#pragma once

#include <QVariantMap>

#include "app/gui/faces/board_model.h"
#include "app/gui/faces/row_list.h"
#include "app/gui/marshal/marshal_faces.h"

namespace layon::gui {

class App;

// A step of the match on the field.
struct LogRow {
    Q_GADGET
    QML_VALUE_TYPE(logRow)
    Q_PROPERTY(int step MEMBER step CONSTANT)
    Q_PROPERTY(QString time MEMBER time CONSTANT)
    Q_PROPERTY(QString turn MEMBER turn CONSTANT)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(QString account MEMBER account CONSTANT)

public:
    int step = 0;
    QString time;
    QString turn;
    QString label;
    QString account;
};

// A page of the Marshal menu, as MarshalMenu.qml draws it.
class MarshalPageFace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A MarshalController owns it.")
    Q_PROPERTY(Part part MEMBER m_part NOTIFY changed)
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
    Q_PROPERTY(QString occasionId MEMBER m_occasionId NOTIFY changed)
    Q_PROPERTY(bool practice MEMBER m_isPractice NOTIFY changed)
    Q_PROPERTY(layon::gui::MarshalTileFace* subject MEMBER m_subject CONSTANT)
    Q_PROPERTY(layon::gui::MarshalTileFace* primary MEMBER m_primary CONSTANT)
    Q_PROPERTY(layon::gui::FaceList* sections MEMBER m_sections CONSTANT)
    Q_PROPERTY(layon::gui::BoardModel* board MEMBER m_board CONSTANT)
    Q_PROPERTY(layon::gui::RowList* log MEMBER m_log CONSTANT)  // Of LogRow.

public:
    enum Part {
        Tiles = static_cast<int>(marshal::Part::Tiles),
        Menu = static_cast<int>(marshal::Part::Menu),
        Words = static_cast<int>(marshal::Part::Words),
        People = static_cast<int>(marshal::Part::People),
        Log = static_cast<int>(marshal::Part::Log),
        Options = static_cast<int>(marshal::Part::Options),
        Clock = static_cast<int>(marshal::Part::Clock),
        Rulebook = static_cast<int>(marshal::Part::Rulebook),
        Settings = static_cast<int>(marshal::Part::Settings),
    };
    Q_ENUM(Part)

    explicit MarshalPageFace(QObject* parent) : QObject{parent} {}
    void show(const marshal::Page& page, const App& app, const MarshalContext& context);

signals:
    void changed();

private:
    Part m_part = Menu;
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
    std::vector<std::size_t> m_steps;
    QString m_game;
    QString m_occasionId;
    bool m_isPractice = false;
    MarshalTileFace* m_subject = new MarshalTileFace{this};
    MarshalTileFace* m_primary = new MarshalTileFace{this};
    FaceList* m_sections = new FaceList{this};
    BoardModel* m_board = new BoardModel{this};
    RowList* m_log = new RowList{this};
};

}  // namespace layon::gui
