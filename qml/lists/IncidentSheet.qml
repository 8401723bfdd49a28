pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import LayOn

// The details of one incident, which are added afterwards.
Sheet {
    id: root

    required property IncidentsController book

    function edit(row: rosterRow) {
        root.book.edit(row.id);
        root.subtitle = row.name;
        root.open();
    }

    objectName: "incidentSheet"
    title: qsTr("The incident")

    component Words: TextBox {
        width: parent.width
        maximumLength: 4000
        inputMethodHints: Qt.ImhSensitiveData
        onAccepted: nextItemInFocusChain().forceActiveFocus()
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.gap

        ScrollColumn {
            objectName: "incidentDetails"
            Layout.fillWidth: true
            Layout.fillHeight: true

            Words {
                objectName: "incidentAccount"
                label: qsTr("What happened")
                text: root.book.account
                onTextEdited: root.book.account = text
            }

            Words {
                objectName: "incidentResponse"
                label: qsTr("What was done")
                text: root.book.response
                onTextEdited: root.book.response = text
            }

            Words {
                objectName: "incidentWeapons"
                label: qsTr("Weapons")
                text: root.book.weapons
                onTextEdited: root.book.weapons = text
            }

            SegmentedSwitch {
                objectName: "incidentKind"
                width: parent.width
                columns: Viewport.narrow ? 3 : keys.length
                keys: Array.from(root.book.troubles).map(each => each.key)
                labels: Array.from(root.book.troubles).map(each => each.label)
                current: root.book.trouble
                onChosen: index => root.book.trouble = index
            }

            SegmentedSwitch {
                objectName: "incidentRemedy"
                width: parent.width
                columns: Viewport.narrow ? 2 : keys.length
                keys: Array.from(root.book.remedies).map(each => each.key)
                labels: Array.from(root.book.remedies).map(each => each.label)
                current: root.book.remedy
                onChosen: index => root.book.remedy = index
            }
        }

        InlineNotice {
            Layout.fillWidth: true
            text: root.book.problem
        }

        RosterFoot {
            name: "saveIncident"
            text: qsTr("Save")
            iconName: "check"
            onClicked: {
                Typing.finish();
                if (root.book.save())
                    root.close();
            }

            BigButton {
                objectName: "eraseIncident"
                text: qsTr("Erase…")
                iconName: "bin"
                onClicked: erasure.ask()
            }
        }
    }

    Confirmation {
        id: erasure
        objectName: "incidentErasure"
        parent: root
        question: qsTr("Erase this incident from this archive and its automatic backups?")
        answer: qsTr("Erase")
        onConfirmed: {
            root.book.erase();
            root.close();
        }
    }
}
