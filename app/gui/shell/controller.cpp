#include "app/gui/shell/controller.h"

#include <QQmlEngine>

namespace layon::gui {

void Controller::attachTo(App& app) {
    m_app = &app;
    attached();
}

void Controller::classBegin() { attachTo(App::of(*qmlEngine(this))); }

}  // namespace layon::gui

#include "moc_controller.cpp"
