import QtQuick
import LayOn

// A name in a list, on as many lines as it needs and with no spare height.
NameLabel {
    size: serif ? 22 : leastSize
    Accessible.ignored: true
}
