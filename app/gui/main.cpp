#include <QGuiApplication>
#include <QIcon>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QQmlExtensionPlugin>
#include <QQuickWindow>
#include <QSaveFile>
#include <QTextStream>
#include <cstdio>
#include <cstdlib>
#include <memory>

#include "app/gui/arguments.h"
#include "app/gui/herald/herald.h"
#include "app/gui/phones/herald_phones.h"
#include "app/gui/shell/app.h"
#include "app/gui/shell/key_repeats.h"
#include "app/gui/shell/launch.h"
#include "app/gui/shell/wakefulness.h"
#include "app/platform/device.h"
#include "app/platform/files.h"
#include "app/platform/time_source.h"
#include "app/translation/translation.h"

Q_IMPORT_QML_PLUGIN(LayOnPlugin)

namespace layon::gui {
namespace {

enum ExitStatus { Success = 0, Failure = 1, WrongCall = 2 };

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Main)
};

void complain(const QString& message) { QTextStream{stderr} << message << '\n'; }

// The call is read before any window system is asked for, so that --help and a wrong call need no display.
tl::expected<Arguments, QString> readCall(int argc, char** argv) {
    const QCoreApplication application{argc, argv};
    loadTranslation();
    return readArguments(QCoreApplication::arguments());
}

// Qt has no way to ask whether it can reach a display: it aborts if not.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext&, const QString& message) {
    if (type != QtFatalMsg) return complain(message);
    complain(
        Words::tr("Lay On found no display to open its window on. These work without one:\n"
                  "  layon-cli --help    replays, imports, exports and reports on matches\n"
                  "  QT_QPA_PLATFORM=offscreen layon --screenshot FILE.png    saves a picture of the app"));
    std::_Exit(Failure);
}

bool saveScreenshot(QQuickWindow& window, const QString& path) {
    QSaveFile file{path};
    file.setDirectWriteFallback(true);
    if (!file.open(QIODevice::WriteOnly) || !window.grabWindow().save(&file, "PNG") || !file.commit()) {
        complain(Words::tr("%1: the screenshot was not saved: %2").arg(path, file.errorString()));
        return false;
    }
    QTextStream{stdout} << window.property("shows").toString() << '\n';
    return true;
}

bool printUrl(const HeraldPhones& phones) {
    const auto url = phones.firstUrl();
    if (url)
        QTextStream{stdout} << *url << '\n';
    else
        complain(url.error());
    return url.has_value();
}

int run(const Arguments& arguments) {
    QGuiApplication::setWindowIcon(QIcon{":/assets/icon.svg"});
    App app{platform::deviceTime()};
    const Launch start = launch(app, platform::archivePath(arguments.archive), arguments.file);
    if (!start.notice.isEmpty()) complain(start.notice);
    Herald herald{app};
    const HeraldPhones phones{herald, arguments.herald};
    if (arguments.herald && !printUrl(phones)) return Failure;

    QVariantMap properties = start.windowProperties();
    if (arguments.size.isValid()) {
        properties["width"] = arguments.size.width();
        properties["height"] = arguments.size.height();
    }
    qputenv("QSG_DISTANCEFIELD_ANTIALIASING", "gray");  // Or letters get coloured fringes when a screen is turned.
    QQmlEngine engine;
    app.serve(engine);
    QQmlComponent component{&engine, QUrl{"qrc:/qt/qml/LayOn/Main.qml"}};
    const std::unique_ptr<QObject> root{component.createWithInitialProperties(properties)};
    auto* window = qobject_cast<QQuickWindow*>(root.get());
    if (!window) {
        complain(component.errorString());
        return Failure;
    }

    new KeyRepeats{*window};

    const auto shoot = [&] {
        const bool saved = saveScreenshot(*window, arguments.screenshot);
        QCoreApplication::exit(saved && !start.failed ? Success : Failure);
    };
    std::optional<Wakefulness> wakefulness;
    if (arguments.screenshot.isEmpty()) {
        wakefulness.emplace(app, [window] { QMetaObject::invokeMethod(window, "warnOfSleep"); });
    } else {
        const auto once = static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection);
        QObject::connect(window, &QQuickWindow::frameSwapped, window, shoot, once);
    }
    window->setVisibility(arguments.fullscreen ? QWindow::FullScreen : QWindow::AutomaticVisibility);
    return QGuiApplication::exec();
}

}  // namespace
}  // namespace layon::gui

int main(int argc, char** argv) {
    using namespace layon::gui;
    layon::platform::attachConsole();
    const auto arguments = readCall(argc, argv);
    if (!arguments) {
        complain(Words::tr("layon: %1\nTry 'layon --help'.").arg(arguments.error()));
        return WrongCall;
    }
    if (!arguments->answer.isEmpty()) {
        QTextStream{stdout} << arguments->answer;
        return Success;
    }

    const QtMessageHandler usual = qInstallMessageHandler(explainMissingDisplay);
    const QGuiApplication application{argc, argv};
    qInstallMessageHandler(usual);
    QGuiApplication::setApplicationVersion(LAYON_VERSION);
    layon::loadTranslation();
    return run(*arguments);
}
