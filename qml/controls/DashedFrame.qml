import QtQuick
import LayOn

ArtItem {
    pattern: ArtItem.Dashed
    radius: Theme.radius
    color: Theme.quietText
}
