import QtQuick
import LayOn

// What stands round the board and the question: the title, the trays and the herald's line, or their summary.
Item {
    required property FieldController field
    required property TimeController time
    required property SaveController saving
    required property ForecastController forecast
    required property CoachController coach
    required property FieldWays ways
}
