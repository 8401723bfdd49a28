pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import LayOn

// Says what one column of a sheet holds.
Sheet {
    id: root

    required property RosterImportController importer
    property int column
    property int meaning

    function choose(sheetColumn: int, heading: string, guessed: int) {
        root.column = sheetColumn;
        root.meaning = guessed;
        root.subtitle = heading;
        joins.model = root.importer.joinsFor(sheetColumn);
        root.open();
    }

    objectName: "columnSheet"
    title: qsTr("What does this column hold?")

    ScrollColumn {
        id: body
        objectName: "meanings"
        anchors.fill: parent

        GridLayout {
            width: parent.width
            columns: Viewport.portrait ? 2 : 3
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap

            Repeater {
                model: root.importer.meanings

                BigButton {
                    required property choice modelData

                    objectName: `meaning-${modelData.key}`
                    Layout.fillWidth: true
                    Layout.preferredWidth: 300
                    Layout.preferredHeight: Viewport.compact ? Theme.target : 80
                    text: modelData.label
                    size: Viewport.compact ? 18 : 22
                    selected: modelData.value === root.meaning
                    iconName: selected ? "check" : ""
                    Accessible.checkable: true
                    onClicked: {
                        root.importer.setMeaning(root.column, modelData.value);
                        root.close();
                    }
                }
            }
        }

        Repeater {
            id: joins

            BigButton {
                required property choice modelData

                objectName: `join-${modelData.key}`
                width: body.innerWidth
                text: modelData.label
                detail: modelData.detail
                iconName: "plus"
                onClicked: {
                    root.importer.join(root.column, modelData.value);
                    root.close();
                }
            }
        }
    }
}
