#pragma once

#include <QColor>
#include <QTimer>

#include "app/gui/faces/board_model.h"
#include "app/gui/faces/clock_face.h"
#include "app/gui/faces/looks.h"
#include "app/gui/faces/programme_face.h"
#include "app/gui/shell/controller.h"
#include "core/herald/ceremony.h"

namespace layon::gui {

// What one HeraldView.qml shows: the current call, or a verse of the introductions or the closing.
class HeraldController : public layon::gui::Controller {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool hasMatch READ hasMatch NOTIFY changed)
    Q_PROPERTY(bool held MEMBER m_isHeld NOTIFY changed)
    Q_PROPERTY(bool over MEMBER m_isOver NOTIFY changed)
    Q_PROPERTY(QString heading MEMBER m_heading NOTIFY changed)
    Q_PROPERTY(QString cryMarkup MEMBER m_cryMarkup NOTIFY changed)
    Q_PROPERTY(QString aside MEMBER m_aside NOTIFY changed)
    Q_PROPERTY(QString directions MEMBER m_directions NOTIFY changed)
    Q_PROPERTY(QString clockOwner MEMBER m_clockOwner NOTIFY changed)
    Q_PROPERTY(QString clockPurpose MEMBER m_clockPurpose NOTIFY changed)
    Q_PROPERTY(int verse READ verse NOTIFY changed)  // From 1; 0 while the call is shown.
    Q_PROPERTY(int verseCount READ verseCount NOTIFY changed)
    Q_PROPERTY(layon::gui::FaceList* people MEMBER m_people CONSTANT)
    Q_PROPERTY(layon::gui::FaceList* candidates MEMBER m_candidates CONSTANT)
    Q_PROPERTY(layon::gui::FaceList* earlier MEMBER m_earlier CONSTANT)
    Q_PROPERTY(layon::gui::FaceList* teams MEMBER m_teams CONSTANT)
    Q_PROPERTY(layon::gui::BoardModel* board MEMBER m_board CONSTANT)
    Q_PROPERTY(layon::gui::ClockFace* clock MEMBER m_clock CONSTANT)
    Q_PROPERTY(bool hasTournament MEMBER m_hasTournament NOTIFY tournamentChanged)
    Q_PROPERTY(layon::gui::ProgrammeFace* programme MEMBER m_programme CONSTANT)

    // The theme colours the names, by each team's livery.
    Q_PROPERTY(layon::gui::Livery white MEMBER m_white NOTIFY liveriesChanged)
    Q_PROPERTY(layon::gui::Livery black MEMBER m_black NOTIFY liveriesChanged)
    Q_PROPERTY(QColor whiteInk MEMBER m_whiteInk NOTIFY inksChanged)
    Q_PROPERTY(QColor blackInk MEMBER m_blackInk NOTIFY inksChanged)

public:
    bool hasMatch() const { return app().match() != nullptr; }
    int verse() const { return m_verse; }
    int verseCount() const { return static_cast<int>(m_verses.size()); }

    // Before the first or past the last, it goes back to the call. So does anything new that is to be cried.
    Q_INVOKABLE void showVerse(int verse);

signals:
    void changed();
    void liveriesChanged();
    void inksChanged();
    void tournamentChanged();

private:
    void attached() override;
    void follow();
    void followTournament();
    void showWords();
    void showBoard(const std::vector<herald::Named>& marked);
    void tick();
    QString markupOf(const herald::Text& text, const std::vector<herald::Named>& onCards) const;

    bool m_isHeld = false;
    bool m_isOver = false;
    QString m_heading;
    QString m_cryMarkup;
    QString m_aside;
    QString m_directions;
    QString m_clockOwner;
    QString m_clockPurpose;
    Livery m_white;
    Livery m_black;
    QColor m_whiteInk;
    QColor m_blackInk;
    int m_verse = 0;
    std::vector<herald::Verse> m_verses;
    FaceList* m_people = new FaceList{this};
    FaceList* m_candidates = new FaceList{this};
    FaceList* m_earlier = new FaceList{this};
    FaceList* m_teams = new FaceList{this};
    BoardModel* m_board = new BoardModel{this};
    ClockFace* m_clock = new ClockFace{this};
    bool m_hasTournament = false;
    ProgrammeFace* m_programme = new ProgrammeFace{this};
    QTimer m_ticker;
};

}  // namespace layon::gui
