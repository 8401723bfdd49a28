#include "tests/ui/support/cage.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QDir>
#include <QGuiApplication>
#include <array>

namespace layon::test {
namespace {

constexpr std::array schemes{"file", "http", "https", "mailto"};

}  // namespace

Cage::Cage(QObject* parent) : QObject{parent} {
    for (const char* scheme : schemes) QDesktopServices::setUrlHandler(scheme, this, "open");
}

Cage::~Cage() {
    for (const char* scheme : schemes) QDesktopServices::unsetUrlHandler(scheme);
}

QString Cage::home() const { return QDir::homePath(); }

void Cage::copyToClipboard(const QString& text) const { QGuiApplication::clipboard()->setText(text); }

QStringList Cage::filesIn(const QString& folder, const QString& pattern) const {
    QStringList paths;
    const QDir place{QDir{LAYON_TESTS}.filePath(folder)};
    for (const QString& name : place.entryList({pattern}, QDir::Files, QDir::Name)) paths << place.filePath(name);
    return paths;
}

int Cage::numberFromEnvironment(const QString& name, int otherwise) const {
    const QString text = qEnvironmentVariable(qPrintable(name), QString::number(otherwise));
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    if (!isNumber) qWarning("%s must be a whole number, not '%s'", qPrintable(name), qPrintable(text));
    return number;
}

void Cage::open(const QUrl& url) {
    m_opened << url.toString();
    emit openedChanged();
}

}  // namespace layon::test

#include "moc_cage.cpp"
