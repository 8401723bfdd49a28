#pragma once

#include <memory>

#include "app/gui/faces/board_model.h"
#include "app/gui/faces/clock_face.h"
#include "app/gui/faces/tray_face.h"
#include "app/gui/review/match_digest.h"
#include "app/gui/review/timeline_model.h"
#include "app/gui/shell/errands.h"
#include "db/failure.h"

namespace layon::gui {

// A stored match, and the moment of it that is being looked at. It opens at the end.
class MatchReview : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString matchId READ matchId WRITE open NOTIFY opened)
    Q_PROPERTY(bool isOpen READ isOpen NOTIFY opened)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY problemChanged)
    Q_PROPERTY(layon::gui::MatchDigest* digest MEMBER m_digest CONSTANT)

    // "all", "key" or "notes". Only the last shows the text of private notes.
    Q_PROPERTY(QString filter MEMBER m_filter NOTIFY listingChanged)
    Q_PROPERTY(bool withCorrections MEMBER m_withCorrections NOTIFY listingChanged)
    Q_PROPERTY(QObject* timeline READ timeline CONSTANT)

    // The stops are the entries that can be stepped to, whatever the filter.
    Q_PROPERTY(int stop READ stop WRITE goToStop NOTIFY moved)
    Q_PROPERTY(int lastStop READ lastStop NOTIFY moved)
    Q_PROPERTY(int step MEMBER m_step NOTIFY moved)
    Q_PROPERTY(int row MEMBER m_row NOTIFY moved)
    Q_PROPERTY(int turn MEMBER m_turn NOTIFY moved)
    Q_PROPERTY(QString time MEMBER m_time NOTIFY moved)
    Q_PROPERTY(QString heraldMarkup MEMBER m_heraldMarkup NOTIFY moved)
    Q_PROPERTY(QStringList rules MEMBER m_rules NOTIFY moved)
    Q_PROPERTY(bool isKeyMoment MEMBER m_isKeyMoment NOTIFY moved)
    Q_PROPERTY(bool isPrivateNote MEMBER m_isPrivateNote NOTIFY moved)  // One that still has its text.
    Q_PROPERTY(bool isErasing MEMBER m_isErasing NOTIFY erasingChanged)
    Q_PROPERTY(bool isHeld MEMBER m_isHeld NOTIFY moved)
    Q_PROPERTY(bool isOver MEMBER m_isOver NOTIFY moved)
    Q_PROPERTY(layon::gui::BoardModel* board MEMBER m_board CONSTANT)
    Q_PROPERTY(layon::gui::TrayFace* whiteTray MEMBER m_whiteTray CONSTANT)
    Q_PROPERTY(layon::gui::TrayFace* blackTray MEMBER m_blackTray CONSTANT)
    Q_PROPERTY(layon::gui::ClockFace* clock MEMBER m_clock CONSTANT)

    // heading, time, markup, step. Empty until writeChronicle().
    Q_PROPERTY(QObject* chronicle READ chronicle CONSTANT)

public:
    explicit MatchReview(QObject* parent = nullptr);

    const QString& matchId() const { return m_matchId; }
    void open(const QString& matchId);
    bool isOpen() const { return m_match != nullptr; }
    QObject* timeline() const { return m_timeline; }
    QObject* chronicle() const { return m_chronicle; }

    int stop() const { return m_stop; }
    int lastStop() const { return std::max(0, static_cast<int>(m_stops.size()) - 1); }
    void goToStop(int stop);
    Q_INVOKABLE void goToStep(int step);
    Q_INVOKABLE void goToTurn(int turn);  // To its end.

    Q_INVOKABLE void writeChronicle();

    // If one of these is false, `problem` says why.
    Q_INVOKABLE bool addNote(const QString& text, bool isPrivate);
    Q_INVOKABLE bool playOn();

    // The chosen one.
    Q_INVOKABLE void erasePrivateNote();

signals:
    void opened();
    void problemChanged();
    void listingChanged();
    void moved();
    void erasingChanged();

private:
    void list();
    std::size_t shownStep() const;
    bool settle(const db::Done& done);

    QString m_matchId;
    QString m_problem;
    std::unique_ptr<Match> m_match;
    std::vector<review::Happening> m_stops;
    std::vector<review::ChartPoint> m_turnEnds;
    QString m_filter = "key";
    bool m_withCorrections = false;

    int m_stop = 0;
    int m_step = 0;
    int m_row = -1;
    int m_turn = 0;
    QString m_time;
    QString m_heraldMarkup;
    QStringList m_rules;
    bool m_isKeyMoment = false;
    bool m_isPrivateNote = false;
    bool m_isErasing = false;
    bool m_isHeld = false;
    bool m_isOver = false;

    MatchDigest* m_digest = new MatchDigest{this};
    TimelineModel* m_timeline = new TimelineModel{this};
    RowList* m_chronicle = new RowList{{"heading", "time", "markup", "step"}, this};
    BoardModel* m_board = new BoardModel{this};
    TrayFace* m_whiteTray = new TrayFace{this};
    TrayFace* m_blackTray = new TrayFace{this};
    ClockFace* m_clock = new ClockFace{this};
    Errands m_errands;
};

}  // namespace layon::gui
