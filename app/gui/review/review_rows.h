#pragma once

#include "app/gui/faces/looks.h"
#include "core/match/annotations.h"
#include "core/record/record.h"
#include "core/review/chances.h"
#include "core/review/timeline.h"

namespace layon::gui {

struct TimelineEntry {
    Q_GADGET
    QML_VALUE_TYPE(timelineEntry)
    Q_PROPERTY(int step MEMBER step CONSTANT)
    Q_PROPERTY(int turn MEMBER turn CONSTANT)
    Q_PROPERTY(QString time MEMBER time CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString detail MEMBER detail CONSTANT)
    Q_PROPERTY(QString remark MEMBER remark CONSTANT)  // How the chances swung, and a better move.
    Q_PROPERTY(QString notes MEMBER notes CONSTANT)    // The chronicler's.
    Q_PROPERTY(bool starred MEMBER starred CONSTANT)
    Q_PROPERTY(bool drawn MEMBER drawn CONSTANT)  // It is a diagram of the story.
    Q_PROPERTY(layon::gui::PieceLook piece MEMBER piece CONSTANT)
    Q_PROPERTY(bool beginsTurn MEMBER beginsTurn CONSTANT)
    Q_PROPERTY(bool turningPoint MEMBER turningPoint CONSTANT)
    Q_PROPERTY(bool undone MEMBER undone CONSTANT)

public:
    int step = 0;
    int turn = 0;
    QString time;
    QString title;
    QString detail;
    QString remark;
    QString notes;
    bool starred = false;
    bool drawn = false;
    PieceLook piece;
    bool beginsTurn = false;
    bool turningPoint = false;
    bool undone = false;
};

struct ChronicleLine {
    Q_GADGET
    QML_VALUE_TYPE(chronicleLine)
    Q_PROPERTY(QString heading MEMBER heading CONSTANT)  // If it is the first of its turn.
    Q_PROPERTY(QString time MEMBER time CONSTANT)
    Q_PROPERTY(QString markup MEMBER markup CONSTANT)
    Q_PROPERTY(int step MEMBER step CONSTANT)

public:
    QString heading;
    QString time;
    QString markup;
    int step = 0;
};

TimelineEntry timelineEntry(const Match& match, const std::vector<review::Happening>& listed, std::size_t index,
                            record::Audience audience, const review::Chances& chances, const Annotations& annotations);

std::vector<ChronicleLine> chronicleOf(const Match& match);

}  // namespace layon::gui
