pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import LayOn

// Mends or skips one row of a sheet, or answers a question about it.
Sheet {
    id: root

    required property RosterImportController importer
    readonly property bool asks: form.answers.length > 0

    function edit(index: int) {
        form.load(index);
        root.open();
    }

    function save(forWholeTeam: bool) {
        Typing.finish();
        form.save(forWholeTeam);
        root.close();
    }

    objectName: "rowSheet"
    title: form.title

    SheetRowForm {
        id: form
        importer: root.importer
        onLoaded: {
            Taps.guard();
            body.scrollTo(0);
        }
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.gap

        ScrollColumn {
            id: body
            objectName: "rowCells"
            Layout.fillWidth: true
            Layout.fillHeight: true

            PlainLabel {
                width: parent.width
                visible: text !== ""
                text: form.words
            }

            Repeater {
                model: form.answers

                BigButton {
                    required property choice modelData

                    objectName: `reply-${modelData.key}`
                    width: body.innerWidth
                    leastHeight: Theme.primaryTarget
                    text: modelData.label
                    detail: modelData.detail
                    size: 20
                    onClicked: if (form.answer(modelData.value)) root.close()
                }
            }

            EvenGrid {
                id: grid
                width: parent.width
                count: columns
                columns: Viewport.portrait ? 1 : 2

                Repeater {
                    model: form.cells

                    TextBox {
                        required property choice modelData

                        objectName: `cell-${modelData.key}`
                        width: grid.cellWidth
                        label: modelData.label
                        text: modelData.detail
                        maximumLength: 2000
                        inputMethodHints: Qt.ImhSensitiveData | Qt.ImhNoPredictiveText
                        onTextEdited: form.type(modelData.value, text)
                    }
                }
            }
        }

        RosterFoot {
            visible: !root.asks
            name: "saveRow"
            text: qsTr("Save")
            iconName: "check"
            onClicked: root.save(false)

            BigButton {
                objectName: "skipRow"
                text: form.isSkipped ? qsTr("Take this row") : qsTr("Skip this row")
                iconName: form.isSkipped ? "undo" : "skip"
                onClicked: {
                    form.toggleSkipped();
                    root.close();
                }
            }

            BigButton {
                objectName: "saveForTeam"
                visible: form.formerTeam !== ""
                text: qsTr("Save for its whole team")
                onClicked: root.save(true)
            }
        }
    }
}
