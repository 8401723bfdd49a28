pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import LayOn

// The entries of a match, under their filters and over what can be done at the chosen one.
ColumnLayout {
    id: root

    required property ReviewController review
    required property ReviewWays ways

    signal chosen

    function reveal() {
        list.forceLayout();
        if (list.count > 0)
            list.positionViewAtIndex(Math.max(0, root.review.row), ListView.Contain);
    }

    spacing: Theme.gap

    component Filter: BigButton {
        required property ReviewController review
        required property int filter

        Layout.fillWidth: true
        selected: review.filter === filter
        Accessible.checkable: true
        onClicked: review.filter = filter
    }

    Connections {
        target: root.review

        function onMoved() {
            revealing.restart();
        }
    }

    // Once the chosen row has opened to show its rules.
    Timer {
        id: revealing
        interval: 0
        running: true
        onTriggered: root.reveal()
    }

    RowLayout {
        spacing: Theme.gap

        Filter {
            review: root.review
            objectName: "filter-all"
            filter: ReviewController.All
            text: qsTr("All")
        }

        Filter {
            review: root.review
            objectName: "filter-key"
            filter: ReviewController.KeyMoments
            text: qsTr("Key moments")
        }

        Filter {
            review: root.review
            objectName: "filter-notes"
            filter: ReviewController.Notes
            text: qsTr("Notes")
        }
    }

    // Its buttons are always there, since a row that opens would make a ScrollList's come and go.
    Item {
        Layout.fillWidth: true
        Layout.fillHeight: true

        ScrollButtons {
            id: buttons
            flickable: list
            name: "timeline"
        }

        Card {
            objectName: "timeline"
            width: parent.width - buttons.roomAcross
            height: parent.height - buttons.roomDown

            ListView {
                id: list
                anchors.fill: parent
                clip: true
                currentIndex: -1
                boundsBehavior: Flickable.StopAtBounds
                model: root.review.timeline
                onHeightChanged: revealing.restart()
                delegate: ReviewTimelineRow {
                    width: list.width
                    showsTurns: root.review.filter === ReviewController.All
                    current: row.step === root.review.step
                    rules: current ? root.review.rules : []
                    onClicked: {
                        root.chosen();
                        root.review.goToStep(row.step);
                    }
                    onRuleWanted: number => root.ways.ruleWanted(number)
                }
            }

            PlainLabel {
                anchors.centerIn: parent
                width: parent.width - 2 * Theme.padding
                visible: list.count === 0
                text: root.review.filter === ReviewController.Notes ? qsTr("No notes yet.") : qsTr("No piece has been taken or fought for.")
                quiet: true
                horizontalAlignment: Text.AlignHCenter
            }
        }
    }

    BigButton {
        objectName: "eraseNote"
        Layout.fillWidth: true
        visible: root.review.filter === ReviewController.Notes && (root.review.isPrivateNote || root.review.isErasing)
        text: root.review.isErasing ? qsTr("Erasing…") : qsTr("Erase this private note…")
        iconName: "bin"
        size: 16
        closed: root.review.isErasing || root.review.fromLink
        onClicked: root.ways.erasureWanted()
    }

    RowLayout {
        spacing: Theme.gap

        BigButton {
            objectName: "corrections"
            Layout.fillWidth: true
            text: qsTr("Corrections")
            size: 16
            selected: root.review.withCorrections
            Accessible.checkable: true
            onClicked: root.review.withCorrections = !root.review.withCorrections
        }

        BigButton {
            objectName: "addNote"
            visible: !root.review.fromLink
            text: qsTr("Note or star…")
            iconName: "edit"
            iconOnly: true
            onClicked: root.ways.noteWanted()
        }

        BigButton {
            objectName: "whoPlayed"
            visible: !root.review.fromLink
            text: qsTr("Who really played…")
            iconName: "people"
            iconOnly: true
            onClicked: root.ways.recastWanted()
        }

        BigButton {
            objectName: "playOn"
            Layout.fillWidth: true
            visible: !root.review.fromLink
            text: qsTr("Play on…")
            size: 16
            onClicked: root.ways.playOnWanted()
        }
    }
}
