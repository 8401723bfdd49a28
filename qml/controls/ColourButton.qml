import QtQuick
import LayOn

// A team's colour, ticked when it is chosen.
BigButton {
    required property livery worn

    fill: worn.field
    ink: Theme.textOn(worn)
    patterned: selected
    iconName: selected ? "check" : ""
    Accessible.checkable: true
}
