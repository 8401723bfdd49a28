// bare_window FILE.qml: the least program that shows a Qt Quick window.
#include <QGuiApplication>
#include <QQmlApplicationEngine>

int main(int argc, char** argv) {
    const QGuiApplication application{argc, argv};
    const QQmlApplicationEngine engine{QCoreApplication::arguments().value(1)};
    return engine.rootObjects().isEmpty() ? 1 : QGuiApplication::exec();
}
