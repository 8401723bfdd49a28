import QtQuick
import LayOn

// The computer's level, from 1 to 5; or 0, where that stands for a person.
SegmentedSwitch {
    required property int level
    property bool offersPerson: false

    signal levelChosen(level: int)

    keys: Array.of("0", "1", "2", "3", "4", "5").slice(offersPerson ? 0 : 1)
    labels: Array.from(keys).map(key => key === "0" ? qsTr("Off") : key)
    current: level - (offersPerson ? 0 : 1)
    spacing: 4
    onChosen: index => levelChosen(Number(keys[index]))
}
