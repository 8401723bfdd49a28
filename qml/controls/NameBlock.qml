import QtQuick
import LayOn

// A name on as many lines as its height allows.
NameLabel {
    maximumLineCount: 9
    lineHeight: serif ? 0.8 : 0.95
}
