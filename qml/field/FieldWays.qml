import QtQuick
import LayOn

// Where the parts round the board lead. The screen answers, whichever layout or sheet they are in.
QtObject {
    signal finishWanted
    signal computerWanted
    signal savingWanted
    signal heraldWanted
    signal summaryWanted
    signal rowTapped(row: TrayRowFace)
    signal fightersWanted(team: livery)
    signal ruleWanted(rule: string)
}
