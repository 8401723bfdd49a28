#include "app/gui/shell/roster_news.h"

#include <tuple>

#include "app/gui/shell/app.h"
#include "app/recorder/recorder.h"

namespace layon::gui {

RosterNews& RosterNews::instance() {
    static RosterNews news;
    return news;
}

void RosterNews::announceCorrection() {
    // If it cannot be read now, the match plays on with the old spelling until it is next opened.
    if (Recorder& recorder = App::instance().recorder(); recorder.isOpen()) std::ignore = recorder.reload();
    emit changed();
}

}  // namespace layon::gui

#include "moc_roster_news.cpp"
