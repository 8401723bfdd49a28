import QtQuick
import LayOn

// A person's or a team's name: it wraps to two lines, then shrinks, and only then is cut short. Give it a width.
PlainLabel {
    property int leastSize: 18

    size: 22
    serif: true
    bold: true
    lineHeight: maximumLineCount > 1 ? 0.85 : 1
    maximumLineCount: 2
    fontSizeMode: Text.Fit
    minimumPixelSize: Math.max(leastSize, Theme.leastText)
    elide: Text.ElideRight
    verticalAlignment: Text.AlignVCenter
}
