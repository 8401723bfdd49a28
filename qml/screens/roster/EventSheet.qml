import QtQuick
import QtQuick.Layouts
import LayOn

// Makes an event, or corrects or removes one.
Sheet {
    id: root

    signal saved(eventId: string)
    signal removed

    // An empty id makes a new one; only then does the keyboard come up by itself.
    function edit(eventId: string) {
        desk.eventId = eventId;
        desk.problem = "";
        name.text = desk.name;
        date.text = eventId ? desk.date : desk.today();
        place.text = desk.place;
        marshal.text = desk.marshal;
        root.open();
        (eventId ? body : name).forceActiveFocus();
    }

    function save() {
        Typing.finish();
        if (!desk.save(name.text, date.text, place.text, marshal.text))
            return;
        root.close();
        root.saved(desk.eventId);
    }

    objectName: "eventSheet"
    title: desk.eventId ? qsTr("Edit the event") : qsTr("New event")

    EventDesk {
        id: desk
    }

    ColumnLayout {
        id: body
        anchors.fill: parent
        spacing: Theme.gap

        TextBox {
            id: name
            objectName: "eventName"
            Layout.fillWidth: true
            label: qsTr("Name")
            serif: true
            onAccepted: date.forceActiveFocus()
        }

        RowLayout {
            spacing: Theme.gap

            TextBox {
                id: date
                objectName: "eventDate"
                Layout.fillWidth: true
                label: desk.dateInWords(text) ? qsTr("Date: %1").arg(desk.dateInWords(text)) : qsTr("Date")
                placeholderText: qsTr("Year-month-day")
                inputMethodHints: Qt.ImhDate
                onAccepted: place.forceActiveFocus()
            }

            BigButton {
                objectName: "dayEarlier"
                Layout.preferredHeight: date.implicitHeight
                text: qsTr("Day earlier")
                iconName: "previous"
                onClicked: date.text = desk.dateAfter(date.text, -1)
            }

            BigButton {
                objectName: "dayLater"
                Layout.preferredHeight: date.implicitHeight
                text: qsTr("Day later")
                iconName: "next"
                iconAfter: true
                onClicked: date.text = desk.dateAfter(date.text, 1)
            }
        }

        TextBox {
            id: place
            objectName: "eventPlace"
            Layout.fillWidth: true
            label: qsTr("Place")
            onAccepted: marshal.forceActiveFocus()
        }

        TextBox {
            id: marshal
            objectName: "eventMarshal"
            Layout.fillWidth: true
            label: qsTr("Marshal in charge")
            serif: true
            onAccepted: root.save()
        }

        InlineNotice {
            objectName: "eventProblem"
            Layout.fillWidth: true
            text: desk.problem
        }

        Item {
            Layout.fillHeight: true
        }

        RosterFoot {
            name: "saveEvent"
            text: qsTr("Save")
            iconName: "check"
            onClicked: root.save()

            BigButton {
                objectName: "removeEvent"
                visible: desk.eventId !== ""
                text: qsTr("Remove the event…")
                iconName: "bin"
                onClicked: removal.ask()
            }
        }
    }

    Confirmation {
        id: removal
        objectName: "eventRemoval"
        parent: root
        question: qsTr("Remove “%1”, with its roster and teams? Its people and its matches stay in the archive.").arg(desk.name)
        answer: qsTr("Remove the event")
        onConfirmed: if (desk.remove()) root.removed()
    }
}
