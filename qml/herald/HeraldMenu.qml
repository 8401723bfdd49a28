import QtQuick
import LayOn

// Behind a Herald button: where the herald reads, and how the calls are worded and spoken.
Sheet {
    id: root

    readonly property bool hasOneColumn: height > width || Viewport.compact
    // On Android a second window would lie over the first, and cover HOLD.
    readonly property bool hasWindows: Qt.platform.os !== "android"

    objectName: "heraldMenu"
    title: qsTr("Herald")

    ScrollColumn {
        id: parts
        objectName: "heraldSettings"
        anchors.fill: parent
        visible: !view.active

        Grid {
            columns: root.hasOneColumn ? 1 : 2
            columnSpacing: Theme.margin
            rowSpacing: Theme.gap

            Column {
                id: settings
                width: root.hasOneColumn ? parts.innerWidth : (parts.innerWidth - Theme.margin) / 2
                spacing: Theme.gap

                Row {
                    spacing: Theme.gap

                    BigButton {
                        objectName: "heraldHere"
                        width: root.hasWindows ? (settings.width - Theme.gap) / 2 : settings.width
                        height: Viewport.narrow ? 96 : Theme.primaryTarget
                        text: Viewport.compact ? qsTr("This phone") : qsTr("This tablet")
                        detail: qsTr("Show the herald's view")
                        iconName: "horn"
                        size: Viewport.compact ? 18 : 24
                        onClicked: {
                            view.active = true;
                            Taps.guard();
                        }
                    }

                    BigButton {
                        objectName: "heraldSecondWindow"
                        width: (settings.width - Theme.gap) / 2
                        height: Viewport.narrow ? 96 : Theme.primaryTarget
                        visible: root.hasWindows
                        text: qsTr("Second window")
                        detail: Herald.windowOpen ? qsTr("Open. Tap to close it")
                              : App.browser.present ? qsTr("On a tablet it covers the field") : qsTr("For another screen")
                        iconName: "export"
                        size: Viewport.compact ? 18 : 24
                        selected: Herald.windowOpen
                        Accessible.checkable: true
                        onClicked: Herald.windowOpen = !Herald.windowOpen
                    }
                }

                SettingRow {
                    width: settings.width
                    title: qsTr("Style")
                    detail: qsTr("The ceremonial style varies its phrasing.")

                    SegmentedSwitch {
                        objectName: "heraldStyle"
                        keys: ["plain", "ceremonial"]
                        labels: [qsTr("Plain"), qsTr("Ceremonial")]
                        current: Herald.ceremonial ? 1 : 0
                        onChosen: index => Herald.ceremonial = index === 1
                    }
                }

                SettingRow {
                    width: settings.width
                    title: qsTr("Introductions")
                    detail: qsTr("Every fighter, or only the leaders, Kings and Queens.")

                    SegmentedSwitch {
                        objectName: "introductions"
                        keys: ["full", "short"]
                        labels: [qsTr("Full"), qsTr("Short")]
                        current: Herald.shortIntroductions ? 1 : 0
                        onChosen: index => Herald.shortIntroductions = index === 1
                    }
                }

                SettingRow {
                    width: settings.width
                    title: qsTr("Speech")
                    detail: qsTr("This device speaks the calls and the clock's warnings.")

                    SegmentedSwitch {
                        objectName: "speech"
                        keys: ["off", "on"]
                        labels: [qsTr("Off"), qsTr("On")]
                        current: Herald.speech.on ? 1 : 0
                        onChosen: index => Herald.speech.switchOn(index === 1)
                    }
                }

                PlainLabel {
                    objectName: "speechProblem"
                    width: settings.width
                    visible: text !== ""
                    leftPadding: Theme.padding
                    text: Herald.speech.problem
                    bold: true
                    color: Theme.alarmText
                }
            }

            Loader {
                width: settings.width
                height: Viewport.compact ? implicitHeight : parts.height - (root.hasOneColumn ? settings.height + Theme.gap : 0)
                source: App.browser.present ? "HeraldNoPhonesCard.qml" : "HeraldPhonesCard.qml"
            }
        }
    }

    // Over the sheet's own title too, for the room.
    Loader {
        id: view
        parent: root
        anchors.fill: parent
        z: 1
        active: false
        sourceComponent: HeraldView {
            objectName: "heraldView"
            margin: 0
            wantsTournament: Screens.current === Screens.Tournament
        }
    }

    Connections {
        target: view.item

        function onDismissed() {
            root.dismiss();
        }
    }
}
