pragma Singleton
import QtQuick

QtObject {
    // It turned out to have no way to keep its screen on during a match.
    property bool mayFallAsleep: false
}
