import QtQuick
import LayOn

// A name on one line. Only its width makes it shrink.
NameLabel {
    maximumLineCount: 1
}
