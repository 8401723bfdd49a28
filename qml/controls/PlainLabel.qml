import QtQuick
import LayOn

// Text that is never read as markup. Set `size`, not font.pixelSize, so that it stays legible on a small screen.
Text {
    property int size: 18
    property bool bold: false
    property bool serif: false
    property bool quiet: false

    textFormat: Text.PlainText
    color: quiet ? Theme.quietText : Theme.text
    font.family: serif ? Theme.serif : Theme.sans
    font.pixelSize: Math.max(size, Theme.leastText)
    font.weight: bold ? Font.Bold : Font.Medium
    font.hintingPreference: Font.PreferNoHinting
    wrapMode: Text.Wrap
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
