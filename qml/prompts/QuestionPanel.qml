pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// The panel that suits the question's shape. It is wide in portrait and tall in landscape.
Item {
    id: root

    required property QuestionFace face
    readonly property bool isFight: face.shape === "fight" || face.shape === "bystander"

    Recycler {
        count: root.isFight ? 0 : 1

        AskPanel {
            width: root.width
            height: root.height
            question: root.face
        }
    }

    Recycler {
        count: root.isFight ? 1 : 0

        FightPanel {
            width: root.width
            height: root.height
            question: root.face
        }
    }
}
