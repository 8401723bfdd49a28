pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// 12.8 Who had really been playing a piece: from when, which piece, and who.
Sheet {
    id: root

    required property ReviewController review
    property bool fromStart: true
    property int home: -1

    function ask() {
        root.home = -1;
        root.fromStart = true;
        root.subtitle = qsTr("Tap the piece that had the wrong name.");
        root.open();
    }

    objectName: "recastSheet"
    title: home < 0 ? qsTr("Who really played?") : qsTr("Who was it really?")

    Connections {
        target: root.review

        function onRecast() {
            root.close();
        }
    }

    SegmentedSwitch {
        id: since
        objectName: "recastSince"
        width: parent.width
        visible: root.home < 0
        keys: ["start", "moment"]
        labels: [qsTr("From the start"), qsTr("From this moment, %1").arg(root.review.time)]
        current: root.fromStart ? 0 : 1
        onChosen: index => root.fromStart = index === 0
    }

    RosterGrid {
        id: grid
        objectName: "recastPieces"
        anchors.fill: parent
        anchors.topMargin: since.height + Theme.gap
        visible: root.home < 0
        model: root.visible ? root.review.pieces(root.fromStart) : []
        delegate: ListCard {
            required property choice modelData

            objectName: `recast-${modelData.key}`
            width: grid.cardWidth
            text: modelData.label
            detail: modelData.detail
            onClicked: {
                Taps.guard();
                root.subtitle = modelData.detail;
                root.home = modelData.value;
            }
        }
    }

    PersonPicker {
        anchors.fill: parent
        visible: root.home >= 0
        occasionId: root.review.digest.occasionId
        onPicked: name => root.review.sayWhoPlayed(root.home, name, root.fromStart)
    }
}
