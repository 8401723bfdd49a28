#pragma once

#include "app/gui/shell/app.h"

namespace layon::gui {

// The marshal's settings. They are kept in the archive, and hold for this run even if it cannot be written.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool night MEMBER m_night NOTIFY changed)
    Q_PROPERTY(bool leftHand MEMBER m_leftHand NOTIFY changed)
    Q_PROPERTY(bool muted MEMBER m_muted NOTIFY changed)
    Q_PROPERTY(Emphasis emphasis MEMBER m_emphasis NOTIFY changed)

public:
    enum Emphasis { Both, Names, Pieces };  // What is large on the board.
    Q_ENUM(Emphasis)

    explicit Preferences(const App& app);
    static Preferences* create(QQmlEngine* engine, QJSEngine*);

    Q_INVOKABLE void nextEmphasis();

signals:
    void changed();

private:
    void load();
    void save() const;

    ArchiveDoor& m_door;
    bool m_night = false;
    bool m_leftHand = false;
    bool m_muted = false;
    Emphasis m_emphasis = Both;
};

}  // namespace layon::gui
