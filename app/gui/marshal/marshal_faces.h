#pragma once

#include <functional>

#include "app/gui/faces/face_list.h"
#include "app/gui/faces/looks.h"
#include "core/marshal/page.h"

namespace layon::gui {

// What a face needs of the controller that shows it.
struct MarshalContext {
    const Setup& setup;
    std::function<void(const marshal::Tile&)> choose;
};

class MarshalTileFace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A MarshalController makes them.")
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed)
    Q_PROPERTY(QString label MEMBER m_label NOTIFY changed)
    Q_PROPERTY(QString detail MEMBER m_detail NOTIFY changed)
    Q_PROPERTY(QString icon MEMBER m_icon NOTIFY changed)
    Q_PROPERTY(layon::gui::PieceLook piece MEMBER m_piece NOTIFY changed)
    Q_PROPERTY(layon::gui::Livery shield MEMBER m_shield NOTIFY changed)
    Q_PROPERTY(QString refusal MEMBER m_refusal NOTIFY changed)
    Q_PROPERTY(bool isName READ isName NOTIFY changed)
    Q_PROPERTY(bool isChosen READ isChosen NOTIFY changed)
    Q_PROPERTY(bool isAnswer READ isAnswer NOTIFY changed)

public:
    using QObject::QObject;
    void show(const marshal::Tile& tile, const MarshalContext& context);

    bool isName() const { return m_tile.isName; }
    bool isChosen() const { return m_tile.isChosen; }
    bool isAnswer() const { return !std::holds_alternative<std::monostate>(m_tile.response); }

    Q_INVOKABLE void choose() const;

signals:
    void changed();

private:
    marshal::Tile m_tile;
    std::function<void(const marshal::Tile&)> m_choose;
    QString m_name;
    QString m_label;
    QString m_detail;
    QString m_icon;
    PieceLook m_piece;
    Livery m_shield;
    QString m_refusal;
};

class MarshalSectionFace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A MarshalController makes them.")
    Q_PROPERTY(QString heading MEMBER m_heading NOTIFY changed)
    Q_PROPERTY(Size size MEMBER m_size NOTIFY changed)
    Q_PROPERTY(layon::gui::FaceList* tiles MEMBER m_tiles CONSTANT)

public:
    enum Size {
        Large = static_cast<int>(marshal::Section::Size::Large),
        Small = static_cast<int>(marshal::Section::Size::Small),
        Wide = static_cast<int>(marshal::Section::Size::Wide),
    };
    Q_ENUM(Size)

    using QObject::QObject;
    void show(const marshal::Section& section, const MarshalContext& context);

signals:
    void changed();

private:
    QString m_heading;
    Size m_size = Large;
    FaceList* m_tiles = new FaceList{this};
};

}  // namespace layon::gui
