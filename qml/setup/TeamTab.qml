import QtQuick
import LayOn

// Chooses whose line-up is shown, and says how far it has got.
RaisedButton {
    id: root

    required property TeamForm form

    // Where it is narrow, the count goes under the name.
    readonly property bool stacked: width < 360

    objectName: `lineup-${form.livery.teamKey}`
    height: 68
    text: form.shownName
    fill: selected ? form.livery.field : Theme.card
    ink: selected ? Theme.textOn(form.livery) : Theme.text
    patterned: selected
    Accessible.role: Accessible.PageTab
    Accessible.checkable: true

    TeamShield {
        id: shield
        x: 10
        anchors.verticalCenter: parent.verticalCenter
        worn: root.form.livery
        plate: !root.selected
    }

    NameLabel {
        x: shield.x + shield.width + 10
        width: (root.stacked ? parent.width : tick.x) - x - 10
        height: root.stacked ? 36 : parent.height
        name: root.text
        size: 28
        color: root.ink
    }

    Icon {
        id: tick
        anchors.right: count.left
        anchors.margins: 4
        anchors.verticalCenter: count.verticalCenter
        name: "check"
        size: root.form.unnamed === 0 ? 20 : 0
        color: root.ink
    }

    PlainLabel {
        id: count
        x: parent.width - width - (root.stacked ? Theme.gap : 14)
        y: root.stacked ? 38 : Math.round((parent.height - height) / 2)
        text: qsTr("%1 of %2 named").arg(root.form.playing - root.form.unnamed).arg(root.form.playing)
        size: root.stacked ? 15 : 16
        bold: true
        color: root.ink
    }
}
