pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// Which of a file's sheets are read, and how they are laid out.
Sheet {
    id: root

    required property RosterImportController importer

    objectName: "layoutSheet"
    title: qsTr("Sheets and layout")
    subtitle: qsTr("To import: %1 · Left out: %2").arg(importer.people).arg(importer.badRows)

    ScrollColumn {
        id: body
        objectName: "layoutChoices"
        anchors.fill: parent

        Repeater {
            model: root.importer.sheets.length > 1 ? root.importer.sheets : []

            ChoiceTile {
                required property choice modelData

                objectName: `sheet-${modelData.key}`
                width: body.innerWidth
                text: modelData.label
                detail: modelData.detail
                selected: modelData.isOn
                Accessible.checkable: true
                onClicked: root.importer.toggleSheet(modelData.value)
            }
        }

        ChoiceTile {
            objectName: "sideBySide"
            width: parent.width
            text: qsTr("The teams stand side by side")
            detail: qsTr("Each has columns of its own, and the label above them is its name")
            selected: root.importer.sideBySide
            Accessible.checkable: true
            onClicked: root.importer.setSideBySide(!selected)
        }

        BigButton {
            objectName: "forgetChoices"
            width: parent.width
            text: qsTr("Read it afresh")
            detail: qsTr("Drops every edit and choice, and those that were remembered")
            iconName: "undo"
            onClicked: {
                root.importer.forgetChoices();
                root.close();
            }
        }
    }
}
