import QtQuick
import QtQuick.Templates as T

// Takes every finger and click, so that none reaches what lies below.
T.AbstractButton {
    focusPolicy: Qt.NoFocus
    hoverEnabled: false
    Accessible.ignored: true
}
