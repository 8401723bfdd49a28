#pragma once

#include <memory>

#include "app/gui/faces/board_model.h"
#include "app/gui/faces/clock_face.h"
#include "app/gui/faces/tray_face.h"
#include "app/gui/review/match_digest.h"
#include "app/gui/review/review_rows.h"
#include "app/gui/review/story_face.h"
#include "app/gui/shell/controller.h"
#include "app/gui/shell/job_slot.h"
#include "db/failure.h"

namespace layon::gui {

// A stored match, and the moment of it that is being looked at. It opens at the end.
class ReviewController : public layon::gui::Controller {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString matchId READ matchId WRITE open NOTIFY opened)
    // In place of an id: the match that a link has brought, which is not in the archive.
    Q_PROPERTY(bool fromLink READ isFromLink WRITE openLink NOTIFY opened)
    Q_PROPERTY(bool isOpen READ isOpen NOTIFY opened)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY problemChanged)
    Q_PROPERTY(layon::gui::MatchDigest* digest MEMBER m_digest CONSTANT)

    Q_PROPERTY(Filter filter MEMBER m_filter NOTIFY listingChanged)
    Q_PROPERTY(bool withCorrections MEMBER m_withCorrections NOTIFY listingChanged)
    Q_PROPERTY(layon::gui::RowList* timeline MEMBER m_timeline CONSTANT)  // Of TimelineEntry.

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
    Q_PROPERTY(QString momentTitle MEMBER m_momentTitle NOTIFY moved)   // Of the one that a note or a star would go on.
    Q_PROPERTY(bool isStarred MEMBER m_isStarred NOTIFY moved)
    Q_PROPERTY(bool hasDiagram MEMBER m_hasDiagram NOTIFY moved)
    Q_PROPERTY(bool hasRoomForDiagram MEMBER m_hasRoomForDiagram NOTIFY moved)
    Q_PROPERTY(bool isErasing MEMBER m_isErasing NOTIFY erasingChanged)
    Q_PROPERTY(bool isHeld MEMBER m_isHeld NOTIFY moved)
    Q_PROPERTY(bool isOver MEMBER m_isOver NOTIFY moved)
    Q_PROPERTY(layon::gui::BoardModel* board MEMBER m_board CONSTANT)
    Q_PROPERTY(layon::gui::TrayFace* whiteTray MEMBER m_whiteTray CONSTANT)
    Q_PROPERTY(layon::gui::TrayFace* blackTray MEMBER m_blackTray CONSTANT)
    Q_PROPERTY(layon::gui::ClockFace* clock MEMBER m_clock CONSTANT)

    // These two are empty until writeChronicle(). The first is of ChronicleLine.
    Q_PROPERTY(layon::gui::RowList* chronicle MEMBER m_chronicle CONSTANT)
    Q_PROPERTY(layon::gui::StoryFace* story MEMBER m_story CONSTANT)

public:
    enum Filter { All, KeyMoments, Notes };  // Only the last shows the text of private notes.
    Q_ENUM(Filter)

    ~ReviewController() override { m_assessing.abandon(); }

    const QString& matchId() const { return m_matchId; }
    void open(const QString& matchId);
    bool isFromLink() const { return m_isFromLink; }
    void openLink(bool fromLink);
    bool isOpen() const { return m_match != nullptr; }

    int stop() const { return m_stop; }
    int lastStop() const { return std::max(0, static_cast<int>(m_stops.size()) - 1); }
    void goToStop(int stop);
    Q_INVOKABLE void goToStep(int step);
    Q_INVOKABLE void goToTurn(int turn);  // To its end.

    Q_INVOKABLE void writeChronicle();

    // A Choice for each piece, whose value is its home, with its fighter at the start or at the chosen moment.
    Q_INVOKABLE QVariantList pieces(bool atStart) const;

    // Each ends in its signal, or else `problem` says why not.
    Q_INVOKABLE void addNote(const QString& text, bool isPrivate);
    Q_INVOKABLE void star(bool isStarred);
    Q_INVOKABLE void chooseDiagram(bool hasDiagram);
    Q_INVOKABLE void saveStory(const QString& text);  // With none, the app's own comes back.
    Q_INVOKABLE void sayWhoPlayed(int home, const QString& name, bool fromStart);  // Else from the chosen moment.
    Q_INVOKABLE void playOn();
    Q_INVOKABLE void keepInArchive();

    // The chosen one.
    Q_INVOKABLE void erasePrivateNote();

signals:
    void opened();
    void problemChanged();
    void listingChanged();
    void moved();
    void erasingChanged();
    void noted();
    void storySaved();
    void recast();
    void playedOn();
    void kept(const QString& matchId);

private:
    void attached() override;
    void show(Match match);
    void assess();
    void list();
    std::size_t shownStep() const;
    void showAnnotations();
    std::optional<std::size_t> privateNoteStep() const;
    void annotate(const Action& action, const std::function<void()>& done = {});
    void annotateMoment(action::Note note, const std::function<void()>& done = {});
    void reopen();
    bool settle(const db::Done& done);

    QString m_matchId;
    bool m_isFromLink = false;
    QString m_problem;
    std::shared_ptr<const Match> m_match;  // The timeline keeps the one that it lists.
    std::shared_ptr<const Annotations> m_annotations;
    std::vector<review::Happening> m_listed;
    std::vector<review::Happening> m_stops;
    std::vector<review::ChartPoint> m_turnEnds;
    Filter m_filter = KeyMoments;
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
    QString m_momentTitle;
    bool m_isStarred = false;
    bool m_hasDiagram = false;
    bool m_hasRoomForDiagram = false;
    bool m_isErasing = false;
    bool m_isHeld = false;
    bool m_isOver = false;

    MatchDigest* m_digest = new MatchDigest{this};
    RowList* m_timeline = new RowList{this};
    RowList* m_chronicle = new RowList{this};
    StoryFace* m_story = new StoryFace{this};
    bool m_isStoryWanted = false;
    BoardModel* m_board = new BoardModel{this};
    TrayFace* m_whiteTray = new TrayFace{this};
    TrayFace* m_blackTray = new TrayFace{this};
    ClockFace* m_clock = new ClockFace{this};
    JobSlot m_job{*this};

    review::Chances m_chances;
    JobSlot m_assessing{*this};
};

}  // namespace layon::gui
