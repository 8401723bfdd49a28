// The program in a browser. The page starts it in one of three roles, and it lives until the page goes.
#include <QGuiApplication>
#include <QQmlExtensionPlugin>

#include "app/art/art.h"
#include "app/browser/herald_link.h"
#include "app/browser/page_link.h"
#include "app/browser/page_window.h"
#include "app/browser/stored_records.h"
#include "app/gui/herald/herald.h"
#include "app/jobs/worker_runner.h"
#include "app/platform/files.h"
#include "app/platform/page.h"
#include "app/platform/time_source.h"
#include "app/recorder/link.h"
#include "app/translation/translation.h"

Q_IMPORT_QML_PLUGIN(LayOnPlugin)
Q_IMPORT_PLUGIN(PaperPlugin)

namespace layon::browser {
namespace {

void runAsMarshal() {
    auto* app = new gui::App{platform::deviceTime(), new StoredRecords};
    new gui::Herald{*app};
    auto* window = new PageWindow{*app};
    auto* link = new PageLink{*app, *window};

    const QString fragment = page::text(page::part("fragment"));
    const QString archive = platform::archivePath();
    gui::Launch start = isLink(fragment) ? gui::launchAtLink(*app, archive, fragment) : gui::launch(*app, archive);
    if (const emscripten::val refusal = page::part("storage")["refusal"]; refusal.isString())
        start.tell(QCoreApplication::translate("Launch",
                                               "The archive could not be read, so nothing is shown of it and nothing "
                                               "will be saved until the page is loaded again. %1.")
                       .arg(StoredRecords::failureFor(refusal).message));
    leadHeraldWindow(*app);
    window->open(start);
    link->report();
}

void runAsHerald() {
    auto* app = new gui::App{platform::deviceTime()};
    new gui::Herald{*app};
    auto* window = new PageWindow{*app};
    auto* link = new PageLink{*app, *window};
    app->openArchive(platform::archivePath());  // An empty one, which the page does not store.
    followMarshalsWindow(*app);
    window->open({gui::Screens::Herald});
    link->report();
}

}  // namespace
}  // namespace layon::browser

// With WebAssembly's exceptions, exec() would unwind this stack. So all is on the heap, and the browser runs the loop.
int main(int argc, char** argv) {
    using namespace layon;
    static int count = argc;
    const QString role = page::text(page::part("role"));
    if (role == "job") qputenv("QT_QPA_PLATFORM", "paper");
    // In Qt 6.8.2, a garbage collection that is done in steps can mark a half-loaded QML file, and crash.
    qputenv("QV4_GC_TIMELIMIT", "0");
    QLocale::setDefault(QLocale{page::text(page::part("language"))});
    new QGuiApplication{count, argv};
    loadTranslation();

    if (role == "job") {
        art::loadFonts();
        jobs::performInWorker();
    } else if (role == "herald") {
        browser::runAsHerald();
    } else {
        browser::runAsMarshal();
    }
    return 0;
}
