import QtQuick
import LayOn

// Text that is never read as markup. It wraps at the width that it is given, and stays legible on a small screen.
LabelItem {
    property bool quiet: false

    color: quiet ? Theme.quietText : Theme.text
    legibleSize: Theme.leastText
    Accessible.role: Accessible.StaticText
    Accessible.name: plainText
}
