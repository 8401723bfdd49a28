import QtQuick
import LayOn

// A sentence with words in bold, in which every name is already escaped. It shrinks to fit the size that it is given.
FittedLabel {
    textFormat: Text.StyledText
    verticalAlignment: Text.AlignVCenter
    Accessible.name: text.replace(/<[^>]*>/g, "").replace(/&lt;/g, "<").replace(/&gt;/g, ">")
                         .replace(/&quot;/g, "\"").replace(/&amp;/g, "&")
}
