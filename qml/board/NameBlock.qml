import QtQuick
import LayOn

// A name on as many lines as its height allows. Qt shrinks text that is too high, but not text with too many lines.
NameLabel {
    maximumLineCount: 9
    lineHeight: serif ? 0.8 : 0.95
}
