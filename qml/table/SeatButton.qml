import QtQuick
import LayOn

BigButton {
    width: (parent as EvenGrid).cellWidth
    height: (parent as EvenGrid).cellHeight
    size: Viewport.compact ? 15 : 18
}
