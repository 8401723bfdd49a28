#pragma once

#include <QVariantMap>
#include <map>

#include "app/gui/shell/controller.h"

namespace layon {
struct Setup;
}

namespace layon::gui {

// Begins the matches that need no set-up: lessons, drills and practice, and games at a table.
class StartController : public layon::gui::Controller {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int nextDrill READ nextDrill CONSTANT)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY problemChanged)

public:
    int nextDrill() const;

    // Each ends in started(), or else `problem` says why not.
    Q_INVOKABLE void drill(int course);  // 0 is the first lesson.
    Q_INVOKABLE void practise();
    // A level of 0 is a person.
    Q_INVOKABLE void playAtTable(const QString& game, const QVariantMap& options, int whiteLevel, int blackLevel);
    // The game on the table. Against the computer, the sides change.
    Q_INVOKABLE void playAgain();

    // Stores the whole sample match, once, and gives its id; empty if it could not be stored.
    Q_INVOKABLE QString sampleToWatch();

signals:
    void started();
    void problemChanged();

private:
    void begin(const Setup& setup, const std::map<std::string, std::string>& settings);
    void complain(const QString& problem);

    QString m_problem;
};

}  // namespace layon::gui
