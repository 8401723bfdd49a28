import QtQuick
import LayOn

// Theme, sound and hand: for the Settings screen, or a sheet over the field.
Column {
    id: root

    spacing: Theme.gap

    SettingRow {
        width: root.width
        title: qsTr("Theme")
        detail: qsTr("Day is made for sunlight, night for a hall or a torchlit field.")

        SegmentedSwitch {
            objectName: "theme"
            keys: ["day", "night"]
            labels: [qsTr("Day"), qsTr("Night")]
            current: Preferences.night ? 1 : 0
            onChosen: index => Preferences.night = index === 1
        }
    }

    SettingRow {
        width: root.width
        title: qsTr("Sound")
        detail: qsTr("A clock's last ten seconds and its end are always shown as well.")

        SegmentedSwitch {
            objectName: "sound"
            keys: ["on", "muted"]
            labels: [qsTr("On"), qsTr("Muted")]
            current: Preferences.muted ? 1 : 0
            onChosen: index => Preferences.muted = index === 1
        }
    }

    SettingRow {
        width: root.width
        title: qsTr("Hand")
        detail: qsTr("The answers and HOLD sit on this side of the board.")

        SegmentedSwitch {
            objectName: "hand"
            keys: ["left", "right"]
            labels: [qsTr("Left"), qsTr("Right")]
            current: Preferences.leftHand ? 0 : 1
            onChosen: index => Preferences.leftHand = index === 0
        }
    }

    SettingRow {
        objectName: "browserState"
        width: root.width
        visible: App.browser.present
        tinted: App.browser.mayEraseStorage || !App.browser.worksOffline
        title: App.browser.worksOffline ? qsTr("Lay On is on this device, and needs no network")
                                        : qsTr("Lay On is not yet stored on this device, so it needs the network to start")
        detail: App.browser.mayEraseStorage ? qsTr("The browser has not promised to keep the archive. Back up after each event.")
                                            : qsTr("The browser has promised to keep the archive. Clearing its site data still erases it.")
    }

    SettingRow {
        objectName: "mayFallAsleep"
        width: root.width
        visible: Device.mayFallAsleep
        tinted: true
        title: qsTr("This device may fall asleep during a match")
        detail: qsTr("Lay On cannot keep its screen on, so lengthen the time-out in the system's settings. The clocks count through sleep.")
    }
}
