import QtQuick
import QtQuick.Layouts
import LayOn

// Makes an occasion, or corrects or removes one.
Sheet {
    id: root

    signal saved(occasionId: string)
    signal removed

    // An empty id makes a new one; only then does the keyboard come up by itself.
    function edit(occasionId: string) {
        desk.occasionId = occasionId;
        desk.problem = "";
        name.text = desk.name;
        date.text = occasionId ? desk.date : desk.today();
        place.text = desk.place;
        marshal.text = desk.marshal;
        root.open();
        (occasionId ? body : name).forceActiveFocus();
    }

    function save() {
        Typing.finish();
        if (!desk.save(name.text, date.text, place.text, marshal.text))
            return;
        root.close();
        root.saved(desk.occasionId);
    }

    objectName: "eventSheet"
    title: desk.occasionId ? qsTr("Edit the event") : qsTr("New event")

    OccasionController {
        id: desk
    }

    ColumnLayout {
        id: body
        anchors.fill: parent
        spacing: Theme.gap

        ScrollColumn {
            objectName: "eventFields"
            Layout.fillWidth: true
            Layout.fillHeight: true

            ColumnLayout {
                width: parent.width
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
                        label: desk.dateInWords(text) && !Viewport.narrow ? qsTr("Date: %1").arg(desk.dateInWords(text)) : qsTr("Date")
                        placeholderText: qsTr("Year-month-day")
                        inputMethodHints: Qt.ImhDate
                        onAccepted: place.forceActiveFocus()
                    }

                    BigButton {
                        objectName: "dayEarlier"
                        Layout.preferredHeight: date.implicitHeight
                        text: qsTr("Day earlier")
                        iconOnly: Viewport.compact
                        iconName: "previous"
                        onClicked: date.text = desk.dateAfter(date.text, -1)
                    }

                    BigButton {
                        objectName: "dayLater"
                        Layout.preferredHeight: date.implicitHeight
                        text: qsTr("Day later")
                        iconOnly: Viewport.compact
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
            }
        }

        InlineNotice {
            objectName: "eventProblem"
            Layout.fillWidth: true
            text: desk.problem
        }

        RosterFoot {
            name: "saveEvent"
            text: qsTr("Save")
            iconName: "check"
            onClicked: root.save()

            BigButton {
                objectName: "removeEvent"
                visible: desk.occasionId !== ""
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
        question: qsTr("Remove “%1”, with its roster, teams and tournaments? Its people and its matches stay in the archive.").arg(desk.name)
        answer: qsTr("Remove the event")
        onConfirmed: if (desk.remove()) root.removed()
    }
}
