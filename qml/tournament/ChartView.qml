pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The cross-table or the bracket. It moves by buttons as well as by drag when it does not fit.
Item {
    id: root

    required property ProgrammeFace programme
    property bool tappable: false

    readonly property bool isTooWide: programme.chartSize.width > width
    readonly property bool isTooHigh: programme.chartSize.height > height
    readonly property bool moves: isTooWide || isTooHigh
    readonly property bool beside: height < 300
    readonly property rect sight: Qt.rect(view.contentX, view.contentY, view.width, view.height)

    signal tapped(pairing: int)

    function page(across: int, down: int) {
        view.cancelFlick();
        view.contentX = Math.max(0, Math.min(view.contentX + across * view.width * 0.6, view.contentWidth - view.width));
        view.contentY = Math.max(0, Math.min(view.contentY + down * view.height * 0.6, view.contentHeight - view.height));
    }

    objectName: "chart"
    onSightChanged: programme.lookAt(sight)
    Component.onCompleted: programme.lookAt(sight)

    component Arrow: BigButton {
        width: root.beside ? Theme.target : (root.width - 3 * Theme.gap) / 4
        iconOnly: true
    }

    Flickable {
        id: view
        width: root.width - (root.moves && root.beside ? arrows.width + Theme.gap : 0)
        height: root.height - (root.moves && !root.beside ? arrows.height + Theme.gap : 0)
        contentWidth: root.programme.chartSize.width
        contentHeight: root.programme.chartSize.height
        clip: true
        interactive: root.moves
        boundsBehavior: Flickable.StopAtBounds

        Repeater {
            model: root.programme.boxes

            ChartBoxView {
                tappable: root.tappable
                onTapped: root.tapped(row.pairing)
            }
        }
    }

    Grid {
        id: arrows
        x: root.width - width
        y: root.height - height
        visible: root.moves
        columns: root.beside ? 2 : 4
        spacing: Theme.gap

        Arrow {
            objectName: "chart-left"
            text: qsTr("Scroll left")
            iconName: "previous"
            closed: view.atXBeginning
            onClicked: root.page(-1, 0)
        }

        Arrow {
            objectName: "chart-right"
            text: qsTr("Scroll right")
            iconName: "next"
            closed: view.atXEnd
            onClicked: root.page(1, 0)
        }

        Arrow {
            objectName: "chart-up"
            text: qsTr("Scroll up")
            iconName: "up"
            closed: view.atYBeginning
            onClicked: root.page(0, -1)
        }

        Arrow {
            objectName: "chart-down"
            text: qsTr("Scroll down")
            iconName: "down"
            closed: view.atYEnd
            onClicked: root.page(0, 1)
        }
    }
}
