pragma ComponentBehavior: Bound
import QtQuick
import LayOn

// All that one player reads and taps, besides the board.
Item {
    id: root

    enum Asks { Nothing, Answer, Resigning, Draw, Paused, Over }

    required property SeatFace seat
    required property TableController table
    required property FieldController field
    required property ComputerController computer
    readonly property QuestionFace question: field.question
    property bool isResigning: false
    readonly property var answers: seat.decides ? Array.from(question.answers) : Array.of() // qmllint disable type
    readonly property bool hasQuestion: field.prompt !== "move" || question.shape !== QuestionFace.Cards
    readonly property int asks: field.over ? SeatPanel.Over : field.held ? SeatPanel.Paused : isResigning ? SeatPanel.Resigning
                              : seat.isOfferedDraw ? SeatPanel.Draw
                              : answers.length > 0 ? SeatPanel.Answer : SeatPanel.Nothing
    readonly property string line: {
        if (seat.isComputer)
            return !seat.decides ? table.game : computer.isWaiting ? qsTr("It could not move.") : qsTr("Thinking…");
        if (asks === SeatPanel.Resigning)
            return qsTr("Give up this game?");
        if (seat.decides && field.refusal)
            return field.refusal;
        if (seat.decides && computer.hint)
            return qsTr("Hint: %1").arg(computer.hint);
        if (seat.decides && hasQuestion)
            return question.ask || `${question.kicker} · ${question.title}`;
        return seat.news || (seat.decides && question.about) || table.goal;
    }

    signal againWanted
    signal reviewWanted

    objectName: `seat-${seat.livery.teamKey}`
    onAsksChanged: Taps.guard()

    SeatHead {
        width: root.width
        height: buttons.visible ? buttons.y - 4 : root.height
        seat: root.seat
        line: root.line
    }

    EvenGrid {
        id: buttons

        readonly property int most: Math.floor((width + spacing) / (root.asks === SeatPanel.Answer ? 72 : 96))

        y: root.height - height
        width: root.width
        height: down * (Theme.target + spacing) - spacing
        visible: !root.seat.isComputer || root.computer.isWaiting
        count: root.seat.isComputer || root.asks === SeatPanel.Paused ? 1 : root.asks === SeatPanel.Answer ? root.answers.length
             : root.asks === SeatPanel.Nothing ? 4 : root.asks === SeatPanel.Over ? 3 : 2
        columns: Math.ceil(count / Math.ceil(count / Math.max(1, most)))
        spacing: 4

        Repeater {
            model: root.asks === SeatPanel.Answer && !root.seat.isComputer ? root.answers : 0

            SeatButton {
                required property AnswerFace modelData

                objectName: modelData.key
                text: modelData.label
                closed: modelData.closed
                onClicked: modelData.choose()
                onRefused: modelData.choose()
            }
        }

        SeatButton {
            objectName: "wake"
            visible: root.seat.isComputer
            text: qsTr("Try again")
            onClicked: root.computer.wake()
        }

        SeatButton {
            objectName: "takeBack"
            visible: !root.seat.isComputer && (root.asks === SeatPanel.Nothing || root.asks === SeatPanel.Over)
            text: qsTr("Take back")
            closed: !root.table.canTakeBack
            onClicked: {
                Taps.guard();
                root.table.takeBack();
            }
        }

        SeatButton {
            objectName: "hint"
            visible: !root.seat.isComputer && root.asks === SeatPanel.Nothing
            text: qsTr("Hint")
            closed: !root.seat.decides
            onClicked: root.computer.askForHint()
        }

        SeatButton {
            objectName: "draw"
            visible: !root.seat.isComputer && (root.asks === SeatPanel.Nothing || root.asks === SeatPanel.Draw)
            text: root.seat.isOfferedDraw ? qsTr("Accept") : root.table.canClaimDraw ? qsTr("Claim a draw") : qsTr("Offer a draw")
            onClicked: root.table.offerDraw(root.seat)
        }

        SeatButton {
            objectName: "playOn"
            visible: !root.seat.isComputer && (root.asks === SeatPanel.Resigning || root.asks === SeatPanel.Draw || root.asks === SeatPanel.Paused)
            text: qsTr("Play on")
            onClicked: {
                if (root.asks === SeatPanel.Paused)
                    root.field.toggleHold();
                else if (root.asks === SeatPanel.Draw)
                    root.table.declineDraw();
                root.isResigning = false;
            }
        }

        SeatButton {
            objectName: "resign"
            visible: !root.seat.isComputer && (root.asks === SeatPanel.Nothing || root.asks === SeatPanel.Resigning)
            text: qsTr("Resign")
            solid: root.isResigning
            onClicked: {
                root.isResigning = !root.isResigning;
                if (!root.isResigning)
                    root.table.resign(root.seat);
            }
        }

        SeatButton {
            objectName: "review"
            visible: !root.seat.isComputer && root.asks === SeatPanel.Over
            text: qsTr("Review")
            onClicked: root.reviewWanted()
        }

        SeatButton {
            objectName: "again"
            visible: !root.seat.isComputer && root.asks === SeatPanel.Over
            text: qsTr("Play again")
            solid: true
            onClicked: root.againWanted()
        }
    }
}
