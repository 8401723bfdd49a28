import QtQuick
import LayOn

// A match from the keyboard: "e2" taps that square, Enter the large button, 1 to 9 the winners or choices in order.
QtObject {
    id: root

    required property FieldController field
    // Under a sheet, only HOLD, Undo and Redo answer.
    required property bool covered
    required property bool answersInert
    required property bool boardInert
    // The file that has just been typed, from 0.
    property int file: -1

    signal holdPressed
    signal menuPressed

    function take(key: int, modifiers: int, isRepeat: bool): bool {
        if (isRepeat)
            return false;
        if (modifiers & Qt.ControlModifier)
            return root.takeCommand(key, modifiers);
        return !root.covered && root.takeAnswer(key);
    }

    function takeCommand(key: int, modifiers: int): bool {
        if (key === Qt.Key_H)
            root.holdPressed();
        else if (key === Qt.Key_M)
            root.menuPressed();
        else if (key !== Qt.Key_Z || root.answersInert)
            return false;
        else if (modifiers & Qt.ShiftModifier)
            root.field.redo();
        else
            root.field.undo();
        return true;
    }

    function takeAnswer(key: int): bool {
        const file = root.file;
        const number = key - Qt.Key_1;
        root.file = key >= Qt.Key_A && key <= Qt.Key_H ? key - Qt.Key_A : -1;
        if (file >= 0 && number >= 0 && number < 8) {
            if (!root.boardInert)
                root.field.tapSquare(8 * number + file);
        } else if (number >= 0 && number < 9) {
            if (!root.answersInert)
                root.field.chooseNth(number);
        } else if (key === Qt.Key_Return || key === Qt.Key_Enter) {
            if (!root.answersInert && root.field.question.hasPrimary)
                root.field.question.primary.choose();
        } else if (key === Qt.Key_Escape || key === Qt.Key_Back) {
            root.field.dropDraft();
        } else {
            return root.file >= 0;
        }
        return true;
    }
}
