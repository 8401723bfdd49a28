pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import LayOn

// Adds one of an occasion's teams, or renames, recolours or removes it.
Sheet {
    id: root

    required property OccasionController desk
    property string formerName
    property livery colour

    // An empty name makes a new one; only then does the keyboard come up by itself.
    function edit(teamName: string, teamColour: livery) {
        root.desk.problem = "";
        root.formerName = teamName;
        root.colour = teamColour;
        name.text = teamName;
        root.open();
        (teamName ? body : name).forceActiveFocus();
    }

    function save() {
        Typing.finish();
        if (root.desk.saveTeam(root.formerName, name.text, root.colour))
            root.close();
    }

    objectName: "teamSheet"
    title: formerName ? qsTr("Edit the team") : qsTr("New team")
    onDismissed: desk.problem = ""

    ColumnLayout {
        id: body
        anchors.fill: parent
        spacing: Theme.gap

        ScrollColumn {
            objectName: "teamFields"
            Layout.fillWidth: true
            Layout.fillHeight: true

            ColumnLayout {
                width: parent.width
                spacing: Theme.gap

                TextBox {
                    id: name
                    objectName: "teamName"
                    Layout.fillWidth: true
                    label: qsTr("Name")
                    serif: true
                    onAccepted: root.save()
                }

                Caption {
                    Layout.topMargin: Theme.gap
                    text: qsTr("Colour")
                }

                GridLayout {
                    columns: Viewport.portrait ? 2 : 4
                    columnSpacing: Theme.gap
                    rowSpacing: Theme.gap

                    Repeater {
                        model: GameCatalog.liveries

                        ColourButton {
                            required property livery modelData

                            objectName: `teamColour-${worn.colourKey}`
                            Layout.fillWidth: true
                            Layout.preferredWidth: 200
                            Layout.preferredHeight: Viewport.compact ? Theme.target : 96
                            worn: modelData
                            text: worn.heraldicName
                            detail: worn.plainName
                            size: Viewport.compact ? 18 : 22
                            selected: worn.tincture === root.colour.tincture
                            onClicked: root.colour = worn
                        }
                    }
                }
            }
        }

        RowLayout {
            Layout.fillHeight: false
            visible: root.desk.problem !== ""
            spacing: Theme.gap

            InlineNotice {
                Layout.fillWidth: true
                text: root.desk.problem
            }

            BigButton {
                objectName: "joinTeams"
                visible: root.desk.namesake !== "" && root.formerName !== ""
                text: qsTr("Join them…")
                onClicked: joining.ask()
            }
        }

        RosterFoot {
            name: "saveTeam"
            text: qsTr("Save")
            iconName: "check"
            onClicked: root.save()

            BigButton {
                objectName: "removeTeam"
                visible: root.formerName !== ""
                text: qsTr("Remove the team…")
                iconName: "bin"
                onClicked: removal.ask()
            }
        }
    }

    Confirmation {
        id: joining
        objectName: "teamJoining"
        parent: root
        question: qsTr("Give the people and matches of “%1” to “%2”, and keep only that team?").arg(root.formerName).arg(root.desk.namesake)
        answer: qsTr("Make them one team")
        onConfirmed: if (root.desk.joinNamesake(root.formerName)) root.close()
    }

    Confirmation {
        id: removal
        objectName: "teamRemoval"
        parent: root
        question: qsTr("Remove “%1”? Its members stay on the roster, with no team.").arg(root.formerName)
        answer: qsTr("Remove the team")
        onConfirmed: if (root.desk.removeTeam(root.formerName)) root.close()
    }
}
