pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import LayOn

// Adds a person, or corrects one: for every event and match, but for the team and role.
Sheet {
    id: root

    required property OccasionController desk

    // An empty id makes a new one; only then does the keyboard come up by itself.
    function edit(personId: string) {
        form.load(personId);
        root.open();
        (personId ? body : nameBox).forceActiveFocus();
    }

    function save() {
        Typing.finish();
        if (form.save())
            root.close();
    }

    objectName: "personSheet"
    title: form.storedName || qsTr("New person")
    subtitle: form.storedName ? qsTr("A correction here reads right in every event and match.") : ""

    component Detail: TextBox {
        Layout.fillWidth: true
        Layout.preferredWidth: 240
        inputMethodHints: Qt.ImhNoPredictiveText
        onAccepted: nextItemInFocusChain().forceActiveFocus()
    }

    component Private: Detail {
        inputMethodHints: Qt.ImhSensitiveData | Qt.ImhNoPredictiveText
        maximumLength: 2000
    }

    PersonController {
        id: form
        occasionId: root.desk.occasionId
    }

    ColumnLayout {
        id: body
        anchors.fill: parent
        enabled: !form.erasing
        spacing: Theme.gap

        ScrollColumn {
            id: details
            objectName: "personDetails"
            Layout.fillWidth: true
            Layout.fillHeight: true

            GridLayout {
                width: parent.width
                columns: Viewport.portrait ? 1 : 2
                columnSpacing: Theme.gap
                rowSpacing: Theme.gap

                Detail {
                    id: nameBox
                    objectName: "personName"
                    label: qsTr("Society name")
                    serif: true
                    text: form.name
                    onTextEdited: form.name = text
                }

                Detail {
                    objectName: "personTitle"
                    label: qsTr("Title")
                    text: form.title
                    onTextEdited: form.title = text
                }

                Detail {
                    objectName: "personPronunciation"
                    label: qsTr("How the herald says it")
                    text: form.pronunciation
                    onTextEdited: form.pronunciation = text
                }

                Detail {
                    objectName: "personPronouns"
                    label: qsTr("Pronouns")
                    text: form.pronouns
                    onTextEdited: form.pronouns = text
                }

                Detail {
                    objectName: "personGroup"
                    label: qsTr("Group")
                    text: form.group
                    onTextEdited: form.group = text
                }

                Detail {
                    objectName: "personModernName"
                    label: qsTr("Modern name (private)")
                    inputMethodHints: Qt.ImhSensitiveData | Qt.ImhNoPredictiveText
                    text: form.modernName
                    onTextEdited: form.modernName = text
                }
            }

            Column {
                width: parent.width
                topPadding: 4
                visible: form.occasionId !== ""
                spacing: Theme.gap

                Caption {
                    text: qsTr("Role at this event")
                }

                SegmentedSwitch {
                    objectName: "personRole"
                    width: parent.width
                    columns: Viewport.narrow ? 3 : keys.length
                    keys: Array.from(form.roles).map(role => role.key)
                    labels: Array.from(form.roles).map(role => role.label)
                    current: form.role
                    onChosen: index => form.role = index
                }

                Caption {
                    topPadding: 4
                    text: qsTr("Team")
                }

                Flow {
                    width: parent.width
                    spacing: Theme.gap

                    BigButton {
                        objectName: "personNoTeam"
                        text: qsTr("No team")
                        selected: form.team === ""
                        iconName: selected ? "check" : ""
                        Accessible.checkable: true
                        onClicked: form.team = ""
                    }

                    Repeater {
                        model: root.visible ? root.desk.teams : null

                        BigButton {
                            required property rosterRow row

                            objectName: `personTeam-${row.name}`
                            width: Math.min(Math.max(160, implicitWidth), details.innerWidth)
                            text: row.name
                            selected: form.team === row.name
                            fill: selected ? row.livery.field : Theme.card
                            ink: selected ? Theme.textOn(row.livery) : Theme.text
                            iconName: selected ? "check" : ""
                            Accessible.checkable: true
                            onClicked: form.team = row.name
                        }
                    }
                }
            }

            Detail {
                objectName: "personBoast"
                width: parent.width
                label: qsTr("A boast, for the herald to cry (public)")
                text: form.boast
                onTextEdited: form.boast = text
            }

            GridLayout {
                width: parent.width
                visible: form.occasionId !== ""
                columns: Viewport.portrait ? 1 : 2
                columnSpacing: Theme.gap
                rowSpacing: Theme.gap

                Private {
                    objectName: "personAuthorisation"
                    label: qsTr("Authorisation (private)")
                    text: form.authorisation
                    onTextEdited: form.authorisation = text
                }

                Private {
                    objectName: "personWeapon"
                    label: qsTr("Weapon form (private)")
                    text: form.weapon
                    onTextEdited: form.weapon = text
                }

                Private {
                    objectName: "personMinor"
                    label: qsTr("Minor (private)")
                    text: form.minor
                    onTextEdited: form.minor = text
                }

                Private {
                    objectName: "personWantedPiece"
                    label: qsTr("Wanted piece (private)")
                    text: form.wantedPiece
                    onTextEdited: form.wantedPiece = text
                }

                Private {
                    objectName: "personNotes"
                    label: qsTr("Notes (private)")
                    text: form.notes
                    onTextEdited: form.notes = text
                }
            }
        }

        RowLayout {
            Layout.fillHeight: false
            spacing: Theme.gap

            InlineNotice {
                objectName: "personNotice"
                Layout.fillWidth: true
                text: form.problem || form.news
                alarm: form.problem !== ""
            }

            BigButton {
                objectName: "mergePeople"
                visible: form.namesake !== ""
                text: qsTr("They are one person…")
                onClicked: merging.ask()
            }
        }

        RosterFoot {
            name: "savePerson"
            text: qsTr("Save")
            iconName: "check"
            onClicked: root.save()

            BigButton {
                objectName: "erasePrivate"
                visible: form.storedName !== ""
                text: qsTr("Erase private details…")
                iconName: "bin"
                onClicked: erasure.ask()
            }

            BigButton {
                objectName: "signOut"
                visible: form.storedName !== "" && form.occasionId !== ""
                text: qsTr("Take off this roster")
                iconName: "exit"
                onClicked: if (form.signOut()) root.close()
            }
        }
    }

    Confirmation {
        id: erasure
        objectName: "erasure"
        parent: root
        question: qsTr("Erase the modern name, sign-in details and incidents of %1 from this archive and its automatic backups?").arg(form.storedName)
        answer: qsTr("Erase")
        onConfirmed: form.erasePrivateDetails()
    }

    Confirmation {
        id: merging
        objectName: "merging"
        parent: root
        question: qsTr("Give all of this person’s matches and rosters to %1, and keep only that name?").arg(form.namesake)
        answer: qsTr("Make them one person")
        onConfirmed: if (form.mergeIntoNamesake()) root.close()
    }
}
