pragma ComponentBehavior: Bound
import QtQuick
import LayOn

Sheet {
    id: root

    required property LineupForm form

    objectName: "earlier"
    title: qsTr("Copy an earlier line-up")
    subtitle: qsTr("Both teams, with their names, colours and officers.")

    ScrollList {
        objectName: "earlierMatches"
        anchors.fill: parent
        spacing: Theme.gap
        emptyText: qsTr("No match has been played yet.")
        model: root.form.earlierMatches()
        delegate: PickRow {
            required property choice modelData
            required property int index

            objectName: `earlier-${index}`
            text: modelData.label
            detail: modelData.detail
            onClicked: {
                root.form.copyFrom(modelData.key);
                root.dismiss();
            }
        }
    }
}
