#pragma once

#include <QStringList>

#include "app/gui/faces/face_list.h"
#include "core/prompts/trays.h"

namespace layon::gui {

class TrayRowFace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A TrayFace makes them.")
    Q_PROPERTY(QString topic MEMBER m_topic NOTIFY changed)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(QString detail MEMBER m_detail NOTIFY changed)
    Q_PROPERTY(int used MEMBER m_used NOTIFY changed)
    Q_PROPERTY(int limit MEMBER m_limit NOTIFY changed)
    Q_PROPERTY(QStringList figures MEMBER m_figures NOTIFY piecesChanged)
    Q_PROPERTY(QList<int> numbers MEMBER m_numbers NOTIFY piecesChanged)

public:
    using QObject::QObject;
    void show(const prompts::TrayRow& row, const Setup& setup);

signals:
    void changed();
    void piecesChanged();

private:
    std::optional<prompts::TrayRow> m_shown;
    std::pair<Tincture, Tincture> m_colours;
    QString m_topic;
    QString m_title;
    QString m_detail;
    int m_used = 0;
    int m_limit = 0;
    QStringList m_figures;
    QList<int> m_numbers;
};

// What TeamTray.qml draws.
class TrayFace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A controller owns it.")
    Q_PROPERTY(QString team MEMBER m_team NOTIFY changed)
    Q_PROPERTY(QString tincture MEMBER m_tincture NOTIFY changed)
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed)
    Q_PROPERTY(QString standing MEMBER m_standing NOTIFY changed)
    Q_PROPERTY(bool hasTurn MEMBER m_hasTurn NOTIFY changed)
    Q_PROPERTY(layon::gui::FaceList* rows MEMBER m_rows CONSTANT)

public:
    explicit TrayFace(QObject* parent) : QObject{parent} {}
    void show(const Setup& setup, const View& view, Team team);

signals:
    void changed();

private:
    QString m_team;
    QString m_tincture;
    QString m_name;
    QString m_standing;
    bool m_hasTurn = false;
    FaceList* m_rows = new FaceList{this};
};

}  // namespace layon::gui
