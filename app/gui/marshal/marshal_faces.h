#pragma once

#include <functional>

#include "app/gui/faces/face_list.h"
#include "core/marshal/page.h"

namespace layon::gui {

// What a face needs of the desk that shows it.
struct MarshalContext {
    const Setup& setup;
    std::function<void(const marshal::Tile&)> choose;
};

class MarshalTileFace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A MarshalDesk makes them.")
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed)
    Q_PROPERTY(QString label MEMBER m_label NOTIFY changed)
    Q_PROPERTY(QString detail MEMBER m_detail NOTIFY changed)
    Q_PROPERTY(QString icon MEMBER m_icon NOTIFY changed)
    Q_PROPERTY(QString figure MEMBER m_figure NOTIFY changed)
    Q_PROPERTY(QString shield MEMBER m_shield NOTIFY changed)
    Q_PROPERTY(QString tincture MEMBER m_tincture NOTIFY changed)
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
    QString m_figure;
    QString m_shield;
    QString m_tincture;
    QString m_refusal;
};

class MarshalSectionFace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A MarshalDesk makes them.")
    Q_PROPERTY(QString heading MEMBER m_heading NOTIFY changed)
    Q_PROPERTY(QString size MEMBER m_size NOTIFY changed)
    Q_PROPERTY(layon::gui::FaceList* tiles MEMBER m_tiles CONSTANT)

public:
    using QObject::QObject;
    void show(const marshal::Section& section, const MarshalContext& context);

signals:
    void changed();

private:
    QString m_heading;
    QString m_size;
    FaceList* m_tiles = new FaceList{this};
};

}  // namespace layon::gui
