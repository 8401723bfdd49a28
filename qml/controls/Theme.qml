pragma Singleton
import QtQuick
import LayOn

// The design's colours, type and sizes. Sizes are design pixels: 0.168 mm on a 10-inch tablet.
QtObject {
    id: root

    readonly property bool night: Preferences.night
    readonly property bool leftHand: Preferences.leftHand

    readonly property color ground: night ? "#0C0E13" : "#EDE6D6"
    readonly property color card: night ? "#1E232E" : "#FFFDF7"
    readonly property color text: night ? "#F4EEDF" : "#14171F"
    readonly property color quietText: night ? "#B7BCC8" : "#474C59"
    readonly property color edge: night ? "#8D95A6" : "#14171F"
    readonly property color hairline: night ? "#3A4150" : "#CFC5AE"
    readonly property color head: night ? "#272D3A" : "#14171F"
    readonly property color tint: night ? "#3A3110" : "#FFF1C2"
    readonly property color lightSquare: night ? "#B9B49F" : "#F6EFD9"
    readonly property color darkSquare: night ? "#667D58" : "#93AB7C"
    readonly property color alarmText: night ? "#FF9C94" : "#B3140F"
    readonly property color focusRing: night ? "#FFC629" : "#1A4FAE"

    readonly property color ink: "#14171F"
    readonly property color ivory: "#FFFBF0"
    readonly property color white: "#FFFFFF"
    readonly property color gold: "#FFC629"
    readonly property color go: "#0B5E35"
    readonly property color alarm: "#B3140F"

    readonly property string sans: "Inter"
    readonly property string serif: "Vollkorn"
    // However far the stage is scaled down, no text is drawn under 12 px.
    readonly property int leastText: Math.max(14, Math.ceil(12 / Viewport.scale))
    // Of its size, between the letters of a line of capitals, unless they have had to grow.
    readonly property real tracking: leastText > 14 ? 0 : 0.04

    readonly property int target: 56
    readonly property int primaryTarget: Viewport.compact ? 72 : 120
    readonly property int gap: 8
    readonly property int margin: Viewport.compact ? 8 : 12
    readonly property int padding: Viewport.compact ? 12 : 16
    readonly property int noticeWidth: Math.min(776, Viewport.width - 2 * margin)
    readonly property int radius: 12
    readonly property int primaryRadius: 16
    readonly property int inertTime: 600

    // For text on a team's colour.
    function textOn(worn: livery): color {
        return worn.metal ? root.ink : root.white;
    }

    // For text on a card: the team's colour where that has enough contrast, else plain.
    function asText(worn: livery): color {
        return worn.metal === root.night ? worn.field : root.text;
    }
}
