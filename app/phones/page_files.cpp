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
        {"script", Words::tr("Herald")},
        {"fighter", Words::tr("I am…")},
        {"leader", Words::tr("Leader")},
        {"turnBoard", Words::tr("Turn the board")},
        {"tapPiece", Words::tr("Tap a piece to see who it is.")},
        {"rules", Words::tr("The game in a minute")},
        {"patter", Words::tr("While they think")},
        {"pickName", Words::tr("Pick your name")},
        {"notPlaying", Words::tr("You are not a piece just now. See the marshal.")},
        {"pickTeam", Words::tr("Which team do you lead?")},
        {"yetToFight", Words::tr("Yet to fight")},
        {"mayGoTo", Words::tr("May go to: %1")},
        {"cannotMove", Words::tr("It has no move.")},
        {"notToMove", Words::tr("Its moves show on its team’s turn.")},
        {"back", Words::tr("Back")},
        {"next", Words::tr("Next")},
        {"toCall", Words::tr("To the call")},
        {"verse", Words::tr("%1, %2 of %3")},
        {"watchReplay", Words::tr("Watch the replay")},
        {"saveReplay", Words::tr("Save it")},
        {"first", Words::tr("To the start")},
        {"previous", Words::tr("Step back")},
        {"play", Words::tr("Play")},
        {"pause", Words::tr("Pause")},
        {"forward", Words::tr("Step forward")},
        {"last", Words::tr("To the end")},
        {"moment", Words::tr("Moment")},
        {"follow", Words::tr("Follow a fighter")},
        {"keyMoments", Words::tr("Key moments")},
        {"momentsOf", Words::tr("The moments of %1")},
        {"offField", Words::tr("Not in the match now")},
        {"standingChart", Words::tr("Pieces standing")},
        {"chanceChart", Words::tr("The chance of %1")},
        {"savePosition", Words::tr("Picture of this position")},
        {"saveResult", Words::tr("Picture of the result")},
        {"download", Words::tr("Save the picture")},
        {"close", Words::tr("Close")},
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
        {"before", Words::tr("Recent calls")},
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

std::string pageSource(const QString& name) { return contentOf(":/herald/" + name); }

std::string commonStyle() { return pageSource("common.css") + teamColours(); }

QJsonObject kit() { return {{"words", words()}, {"drawings", drawings()}}; }

PageFiles pageFiles() {
    // It is in the page itself, for a browser that can run none of the rest.
    const QString tooOld = Words::tr(
        "This browser is too old to show the match, or has scripts switched off. It needs iOS 13, Chrome 73, Firefox "
        "67 or later.");
    const std::string page = QString::fromStdString(pageSource("page.html")).arg(tooOld.toHtmlEscaped()).toStdString();

    PageFiles files{
        {"page.css", {"text/css; charset=utf-8", commonStyle() + pageSource("page.css")}},
        {"icon.svg", {"image/svg+xml", contentOf(":/assets/icon.svg")}},
        {"kit.json", {"application/json", QJsonDocument{kit()}.toJson(QJsonDocument::Compact).toStdString()}},
    };
    for (const char* view : {"script", "board", "fighter", "leader", "tournament"})
        files[view] = {"text/html; charset=utf-8", page};
    for (const char* script : {"check.js", "dom.js", "draw.js", "herald.js", "page.js", "people.js", "tournament.js"})
        files[script] = {"text/javascript; charset=utf-8", pageSource(script)};
    return files;
}

}  // namespace layon::phones
