import QtQuick
import LayOn

// What has just happened on the drill's imagined field. The lesson adds what to tap, and on a tablet why.
Rectangle {
    id: root

    required property CoachController coach

    objectName: "cue"
    radius: Theme.radius
    color: Theme.head
    Accessible.role: Accessible.AlertMessage
    Accessible.name: `${coach.news} ${coach.tip}`

    FittedLabel {
        id: news

        x: Viewport.compact ? 6 : Theme.padding
        y: 2
        width: root.width - 2 * x
        height: (tip.visible ? Math.round(root.height * 0.5) : root.height) - 4
        text: Viewport.compact ? `${root.coach.news} ${root.coach.tip}`.trim() : root.coach.news
        size: Viewport.compact ? 18 : 24
        bold: true
        lineHeight: 0.88
        color: Theme.gold
        verticalAlignment: Text.AlignVCenter
    }

    FittedLabel {
        id: tip

        x: news.x
        y: news.y + news.height
        width: news.width
        height: root.height - y - 4
        visible: !Viewport.compact && root.coach.tip !== ""
        text: `${root.coach.tip} ${root.coach.why} (${root.coach.progress})`
        size: 17
        color: Theme.ivory
    }
}
