import QtQuick
import LayOn

// A person's or a team's name: it wraps to two lines, then shrinks, and only then is cut short. Give it a width.
// One that is given as `name` is cut at the front if it would otherwise read like another.
FittedLabel {
    id: root

    property string name
    property string toldApart
    readonly property int namesakes: truncated ? Namesakes.edition : 0

    signal lookDue

    function lookAgain() {
        if (root.truncated && root.name)
            Qt.callLater(root.lookDue); // qmllint disable type
    }

    function startAgain() {
        root.toldApart = "";
        root.lookAgain();
    }

    text: toldApart || name
    size: 22
    leastSize: 18
    serif: true
    bold: true
    lineHeight: maximumLineCount > 1 ? 0.85 : 1
    maximumLineCount: 2
    verticalAlignment: Text.AlignVCenter
    Accessible.name: name || text
    onNameChanged: startAgain()
    onWidthChanged: startAgain()
    onNamesakesChanged: lookAgain()
    onLookDue: {
        // Each line but the last may lose half its width to a word that wraps.
        const least = Qt.font({family: font.family, weight: font.weight, pixelSize: minimumPixelSize});
        if (truncated)
            toldApart = Namesakes.tellApart(name, least, width * (lineCount + 1) / 2);
    }
}
