import QtQuick
import LayOn

// In a browser, in place of the phones' QR codes.
Item {
    objectName: "noPhones"
    implicitHeight: words.height

    SettingRow {
        id: words
        width: parent.width
        title: qsTr("Phones need the installed app")
        detail: qsTr("A browser cannot serve a page to other devices. Lay On installed on a laptop or an Android tablet can. From here, the herald can read on this tablet or in a second window, the calls can be spoken, and a match can be sent as a link, from Export.")
    }
}
