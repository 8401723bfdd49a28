#pragma once

#include <QQmlParserStatus>

#include "app/gui/shell/app.h"

namespace layon::gui {

// What stands behind a screen. It is handed its App when it is made: by the QML engine, or else with attachTo().
// qmllint finds it as a base class only by its full name.
class Controller : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ANONYMOUS

public:
    explicit Controller(QObject* parent = nullptr) : QObject{parent} {}

    void attachTo(App& app);

    App& app() const { return *m_app; }
    ArchiveDoor& door() const { return m_app->door(); }
    db::Archive& archive() const { return door().read(); }
    Recorder& recorder() const { return m_app->recorder(); }

protected:
    // It has its App, and QML has not yet set any property.
    virtual void attached() {}

    void classBegin() override;
    void componentComplete() override {}

private:
    App* m_app = nullptr;
};

}  // namespace layon::gui
