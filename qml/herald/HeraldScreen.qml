import QtQuick
import LayOn

// All that a browser's second window shows.
ScreenPage {
    leavesOnBack: false

    HeraldView {
        objectName: "heraldView"
        anchors.fill: parent
        onDismissed: App.browser.closeWanted()
    }
}
