pragma Singleton
import QtQuick

QtObject {
    // Emit this when a tap has put something new under the finger. The Stage then keeps the second half of a double
    // tap from landing on it; taps elsewhere still count.
    signal guard
}
