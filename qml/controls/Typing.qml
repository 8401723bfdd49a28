pragma Singleton
import QtQuick

QtObject {
    // An on-screen keyboard holds back the word being typed. Call this before reading a text box.
    function finish() {
        Qt.inputMethod.commit(); // qmllint disable
    }
}
