#include <QRegularExpression>

#include "app/phones/page_files.h"
#include "app/phones/replay_state.h"
#include "app/reports/sharing.h"
#include "app/reports/words.h"
#include "core/review/headline.h"

namespace layon::reports {
namespace {

// The phones' modules, as one script.
QString replayScript() {
    static const QRegularExpression linking{"^import .*$|^export |^ */\\*\\*.*\\*/$",
                                            QRegularExpression::MultilineOption};
    QString script;
    for (const char* module : {"dom.js", "draw.js", "picture.js", "replay.js"})
        script += qstring(phones::pageSource(module));
    return script.remove(linking);
}

}  // namespace

QByteArray replayOf(const Match& match, const review::Chances& chances) {
    // With no "<" in it, no name can end the element that holds it.
    const QString state = QString::fromUtf8(phones::replayState(match, chances, qtTranslate())).replace('<', "\\u003c");
    return qstring(phones::pageSource("replay.html"))
        .arg(escaped(said(Phrase{"en"})), escaped(review::titleOf(match.setup(), qtTranslate())),
             qstring(phones::commonStyle() + phones::pageSource("replay.css")),
             escaped(said(Phrase{"To step through the match, open this file in a browser, with scripts on."})),
             bodyAsHtml(storyPage(match, chances)), state, replayScript())
        .toUtf8();
}

}  // namespace layon::reports
