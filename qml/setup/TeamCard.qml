pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// A team's name and colour.
Card {
    id: root

    required property TeamForm form
    readonly property livery worn: form.livery

    implicitHeight: banner.height + fields.implicitHeight + 2 * Theme.margin

    Rectangle {
        id: banner
        width: parent.width
        height: Viewport.compact ? 64 : 104
        radius: Theme.radius
        color: root.worn.field

        Lozenges {
            anchors.fill: parent
        }

        TeamShield {
            id: shield
            x: Theme.margin
            anchors.verticalCenter: parent.verticalCenter
            size: Viewport.compact ? 48 : 72
            worn: root.worn
            plate: false
        }

        NameLabel {
            anchors.left: shield.right
            anchors.right: king.left
            anchors.margins: Theme.margin
            height: parent.height
            name: root.form.shownName
            size: 36
            color: Theme.textOn(root.worn)
        }

        PieceImage {
            id: king
            x: parent.width - width - Theme.margin
            anchors.verticalCenter: parent.verticalCenter
            size: Viewport.compact ? 52 : 80
            piece: root.form.king
            plate: true
            roundPlate: true
        }
    }

    ScrollColumn {
        id: fields
        objectName: `${root.worn.teamKey}-fields`
        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.topMargin: banner.height + Theme.margin

        DraftBox {
            objectName: `${root.worn.teamKey}-name`
            width: fields.innerWidth
            label: root.worn.white ? qsTr("The team with the ivory pieces") : qsTr("The team with the black pieces")
            placeholderText: qsTr("Its name, if it has one")
            value: root.form.name
            onTextEdited: root.form.setName(text)
        }

        Caption {
            topPadding: Theme.gap
            text: qsTr("Colour")
        }

        Grid {
            id: colours
            columns: root.width < 480 ? 3 : 4
            spacing: Theme.gap

            Repeater {
                model: GameCatalog.liveries

                ColourButton {
                    required property livery modelData

                    objectName: `${root.worn.teamKey}-${worn.colourKey}`
                    width: (fields.innerWidth + Theme.gap) / colours.columns - Theme.gap
                    height: Viewport.compact ? Theme.target : 68
                    worn: modelData
                    text: worn.heraldicName
                    size: Viewport.compact ? 16 : 18
                    detail: worn.plainName
                    selected: worn.tincture === root.worn.tincture
                    onClicked: root.form.chooseColour(worn)
                }
            }
        }

        Caption {
            visible: occasionTeams.count > 0
            topPadding: Theme.gap
            text: qsTr("The event's teams")
        }

        Grid {
            columns: 3
            spacing: Theme.gap

            Repeater {
                id: occasionTeams
                model: root.form.occasionTeams

                RaisedButton {
                    id: choice

                    required property string modelData

                    objectName: `${root.worn.teamKey}-team-${modelData}`
                    width: (fields.innerWidth + Theme.gap) / 3 - Theme.gap
                    height: 64
                    text: modelData
                    selected: modelData === root.form.name
                    Accessible.checkable: true
                    onClicked: root.form.chooseOccasionTeam(modelData)

                    NameLabel {
                        anchors.fill: parent
                        anchors.leftMargin: Theme.gap
                        anchors.rightMargin: Theme.gap
                        name: choice.text
                        color: choice.ink
                        horizontalAlignment: Text.AlignHCenter
                    }
                }
            }
        }
    }
}
