#include "app/phones/page_files.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

#include "app/art/art.h"
#include "app/art/paints.h"

namespace layon::phones {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(HeraldPage)
};

std::string contentOf(const QString& path) {
    QFile file{path};
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string{};
}

// Where a drawing wears a team's colour, it takes the colour of the element that it is put in.
QJsonObject drawings() {
    const QColor standIn{1, 2, 3};
    QJsonObject drawings;
    for (const QString folder : {"pieces", "badges", "marks"}) {
        for (const QFileInfo& file :
             QDir{":/assets/" + folder}.entryInfoList({folder == u"marks" ? "promotes-*" : "*"})) {
            const QString svg = QString::fromUtf8(art::drawing(folder + '/' + file.baseName(), standIn));
            drawings[file.baseName()] = QString{svg}.replace(standIn.name(), "currentColor");
        }
    }
    return drawings;
}

QJsonObject words() {
    return {
        {"script", Words::tr("Script")},
        {"board", Words::tr("Board")},
        {"tournament", Words::tr("Tournament")},
        {"summons", Words::tr("The summons")},
        {"standings", Words::tr("Standings")},
        {"order", Words::tr("Order of play")},
        {"smaller", Words::tr("Smaller text")},
        {"larger", Words::tr("Larger text")},
        {"cryNow", Words::tr("Cry now")},
        {"directions", Words::tr("Stage directions")},
        {"salutes", Words::tr("Salutes")},
        {"candidates", Words::tr("May be proclaimed")},
        {"before", Words::tr("Cried before")},
        {"overtime", Words::tr("Overtime")},
        {"live", Words::tr("Live")},
        {"noMatch", Words::tr("No match is on the field. This page will follow the next one.")},
        {"lost", Words::tr("Contact with the marshal's tablet is lost. This may be out of date. Trying again…")},
        {"moved", Words::tr("This link no longer works. Ask the marshal for the new QR code.")},
    };
}

std::string teamColours() {
    QString rules;
    for (const art::Paint& paint : art::paints)
        rules += QString{R"([data-white="%1"] .white, [data-black="%1"] .black { --team: %2; --crest: %3; %4})"}.arg(
            QString::fromUtf8(QByteArrayView{paint.tincture}), paint.field, paint.piece,
            paint.isMetal ? "--on-team: var(--ink); --name: var(--ink); " : "");
    return rules.toStdString();
}

}  // namespace

PageFiles pageFiles() {
    const PageFile page{"text/html; charset=utf-8", contentOf(":/herald/page.html")};
    const QJsonObject kit{{"words", words()}, {"drawings", drawings()}};
    return {
        {"script", page},
        {"board", page},
        {"tournament", page},
        {"page.css", {"text/css; charset=utf-8", contentOf(":/herald/page.css") + teamColours()}},
        {"page.js", {"text/javascript; charset=utf-8", contentOf(":/herald/page.js")}},
        {"draw.js", {"text/javascript; charset=utf-8", contentOf(":/herald/draw.js")}},
        {"tournament.js", {"text/javascript; charset=utf-8", contentOf(":/herald/tournament.js")}},
        {"icon.svg", {"image/svg+xml", contentOf(":/assets/icon.svg")}},
        {"kit.json", {"application/json", QJsonDocument{kit}.toJson(QJsonDocument::Compact).toStdString()}},
    };
}

}  // namespace layon::phones
