pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The panel that suits the question's shape. On a tablet it is wide in portrait and tall in landscape.
Lazy {
    id: root

    required property QuestionFace face
    readonly property Component askPanel: AskPanel {
        question: root.face
    }
    readonly property Component fightPanel: FightPanel {
        question: root.face
    }

    readonly property Component phonePanel: PhonePanel {
        question: root.face
    }
    readonly property bool isFight: face.shape === QuestionFace.Fight || face.shape === QuestionFace.Bystander

    component: Viewport.compact ? phonePanel : isFight ? fightPanel : askPanel
}
