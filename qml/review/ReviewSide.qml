import QtQuick
import QtQuick.Layouts
import LayOn

// The chart, over one of two pages. The screen lays its trays over the page "trays".
Item {
    id: root

    required property ReviewController review

    // Upright, the trays are beside the board, and there is no room for the champions under the figures.
    readonly property string otherPage: Viewport.portrait ? "champions" : "trays"
    property bool turned: false
    readonly property string page: turned ? otherPage : "figures"
    readonly property real pageHeight: Viewport.portrait ? 228 : turned ? 290 : 228 + Theme.gap + champions.implicitHeight
    readonly property real pageTop: buttons.y - Theme.gap - pageHeight

    signal chosen

    ReviewChart {
        width: root.width
        height: root.pageTop - Theme.gap
        digest: root.review.digest
        turn: root.review.turn
        onTurnChosen: turn => {
            root.chosen();
            root.review.goToTurn(turn);
        }
    }

    ReviewComparisons {
        y: root.pageTop
        width: root.width
        height: 228
        visible: root.page === "figures"
        digest: root.review.digest
    }

    ReviewChampions {
        id: champions
        y: buttons.y - Theme.gap - height
        width: root.width
        height: Viewport.portrait ? root.pageHeight : implicitHeight
        enabled: !root.review.fromLink
        visible: root.page === (Viewport.portrait ? "champions" : "figures") && height > 0
        digest: root.review.digest
    }

    RowLayout {
        id: buttons
        y: root.height - Theme.target
        width: root.width
        spacing: Theme.gap

        BigButton {
            objectName: "page-figures"
            Layout.fillWidth: true
            text: qsTr("Figures")
            size: 16
            selected: !root.turned
            Accessible.checkable: true
            onClicked: root.turned = false
        }

        BigButton {
            objectName: `page-${root.otherPage}`
            Layout.fillWidth: true
            text: Viewport.portrait ? qsTr("Champions") : qsTr("Trays")
            size: 16
            selected: root.turned
            Accessible.checkable: true
            onClicked: root.turned = true
        }

        BigButton {
            objectName: "allFigures"
            Layout.fillWidth: true
            visible: !root.review.fromLink
            text: qsTr("In full")
            size: 16
            iconName: "next"
            iconAfter: true
            onClicked: Screens.open(Screens.Figures, {matchId: root.review.matchId})
        }
    }
}
