pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import LayOn

// Who enters, in the order of their seeding.
ColumnLayout {
    id: root

    required property DrawController plan

    function add() {
        if (root.plan.add(newcomer.displayText))
            newcomer.text = "";
    }

    spacing: Theme.gap

    GridLayout {
        columns: Viewport.portrait ? 1 : 2
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        Row {
            spacing: Theme.gap

            SegmentedSwitch {
                objectName: "entrantKind"
                width: Viewport.compact ? 220 : 320
                keys: ["teams", "people"]
                labels: [qsTr("Teams"), qsTr("People")]
                current: root.plan.isOfPeople ? 1 : 0
                onChosen: index => root.plan.enterPeople(index === 1)
            }

            BigButton {
                objectName: "seedByLot"
                text: qsTr("Seed by lot")
                iconName: "dice"
                onClicked: root.plan.seedByLot()
            }
        }

        RowLayout {
            spacing: Theme.gap

            TextBox {
                id: newcomer
                objectName: "newEntrant"
                Layout.fillWidth: true
                placeholderText: root.plan.isOfPeople ? qsTr("A society name") : qsTr("Another team")
                onAccepted: root.add()
            }

            BigButton {
                objectName: "addEntrant"
                text: qsTr("Add")
                iconName: "plus"
                iconOnly: Viewport.compact
                closed: newcomer.displayText === ""
                onClicked: root.add()
            }
        }
    }

    ScrollList {
        objectName: "candidates"
        Layout.fillWidth: true
        Layout.fillHeight: true
        spacing: Theme.gap
        model: root.plan.candidates
        emptyText: qsTr("This event has none yet. Type a name above.")
        delegate: Row {
            id: line

            required property choice row

            width: ListView.view.width
            spacing: Theme.gap

            PickRow {
                objectName: `enter-${line.row.key}`
                width: line.width - higher.width - line.spacing
                text: line.row.label
                detail: line.row.detail
                selected: line.row.isOn
                Accessible.checkable: true
                onClicked: root.plan.toggle(line.row.value)
            }

            BigButton {
                id: higher
                objectName: `higher-${line.row.key}`
                width: 72
                height: 72
                visible: line.row.isOn && line.row.value > 0
                text: qsTr("Seed %1 higher").arg(line.row.label)
                iconName: "up"
                iconOnly: true
                onClicked: root.plan.seedHigher(line.row.value)
            }
        }
    }
}
