import QtQuick

// Where the timeline leads. The screen answers, whichever layout it is in.
QtObject {
    signal ruleWanted(number: string)
    signal noteWanted
    signal recastWanted
    signal playOnWanted
    signal erasureWanted
}
