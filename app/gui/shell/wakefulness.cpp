#include "app/gui/shell/wakefulness.h"

#include "app/gui/shell/app.h"
#include "app/recorder/recorder.h"

namespace layon::gui {

Wakefulness::Wakefulness(const App& app, std::function<void()> onUnavailable)
    : m_app{app}, m_onUnavailable{std::move(onUnavailable)} {
    connect(&app, &App::matchChanged, this, &Wakefulness::follow);
    connect(&app, &App::recorded, this, &Wakefulness::follow);
    follow();
}

void Wakefulness::follow() {
    const Moment* now = m_app.match() ? &m_app.match()->now() : nullptr;
    if (!now || now->prompt() == Prompt::Over || now->adjourned)
        m_lock.reset();
    else if (!m_lock)
        m_lock.emplace(m_onUnavailable);
}

}  // namespace layon::gui
