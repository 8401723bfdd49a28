#pragma once

#include <map>
#include <utility>

#include "app/gui/faces/board_model.h"
#include "app/gui/faces/tray_face.h"
#include "app/gui/field/question_face.h"
#include "app/gui/shell/controller.h"
#include "db/failure.h"

namespace layon::gui {

// The live match for FieldScreen.qml: it hands taps to the recorder, and shows the question that follows.
class FieldController : public layon::gui::Controller {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(layon::gui::BoardModel* board MEMBER m_board CONSTANT)
    Q_PROPERTY(layon::gui::QuestionFace* question MEMBER m_questionFace NOTIFY questionChanged)
    // One for each kind of question asked so far. Each keeps its panel, so the next of its kind changes only some
    // words.
    Q_PROPERTY(layon::gui::FaceList* questions MEMBER m_questionFaces CONSTANT)
    Q_PROPERTY(layon::gui::TrayFace* whiteTray MEMBER m_whiteTray CONSTANT)
    Q_PROPERTY(layon::gui::TrayFace* blackTray MEMBER m_blackTray CONSTANT)

    Q_PROPERTY(QString matchId MEMBER m_matchId NOTIFY changed)
    Q_PROPERTY(QString occasionId MEMBER m_occasionId NOTIFY changed)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(QString prompt MEMBER m_prompt NOTIFY changed)  // As the record spells it, for `shows`.
    Q_PROPERTY(bool over MEMBER m_isOver NOTIFY changed)
    Q_PROPERTY(int turn MEMBER m_turn NOTIFY changed)
    Q_PROPERTY(QString heraldMarkup MEMBER m_heraldMarkup NOTIFY changed)
    Q_PROPERTY(QString undoLabel MEMBER m_undoLabel NOTIFY changed)
    Q_PROPERTY(QString redoLabel MEMBER m_redoLabel NOTIFY changed)
    Q_PROPERTY(bool held MEMBER m_isHeld NOTIFY changed)
    Q_PROPERTY(bool hasNames MEMBER m_hasNames NOTIFY changed)
    Q_PROPERTY(int quarterTurns MEMBER m_quarterTurns NOTIFY turned)

    Q_PROPERTY(QString refusal MEMBER m_refusal NOTIFY refusalChanged)
    Q_PROPERTY(QString refusalRule MEMBER m_refusalRule NOTIFY refusalChanged)

public:
    // What others have to tell the marshal. The first that there is room for stands under the question's own cards.
    enum class Topic : std::uint8_t { Computer, Overrun };
    void remind(Topic topic, std::optional<prompts::Notice> notice, std::optional<prompts::Arrow> arrow = {});
    const QString& refusal() const { return m_refusal; }
    const QString& refusalRule() const { return m_refusalRule; }

    // Selects the piece there, to be dragged. False if it cannot be selected.
    Q_INVOKABLE bool lift(int square);
    Q_INVOKABLE void tapSquare(int square);
    Q_INVOKABLE void tapPiece(int home);
    Q_INVOKABLE void chooseNth(int index);
    Q_INVOKABLE void dropDraft();
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    Q_INVOKABLE void toggleHold();
    Q_INVOKABLE void turnBoard();
    Q_INVOKABLE void dismissRefusal();

signals:
    void changed();
    void questionChanged();
    void turned();
    void refusalChanged();

    // Something new lies under the finger, so the answers, and perhaps the board, should be inert for a moment.
    void movedOn(bool boardToo);

    // An answer leads to another screen or sheet.
    void reviewWanted(bool exporting);
    void finishWanted();
    void computerWoken();
    void rematchWanted();
    void newMatchWanted();
    void tournamentWanted(const QString& id);
    void fighterWanted(int home);
    void incidentWanted(int home);  // Or -1.

private:
    void attached() override;
    const Match& match() const { return *app().match(); }
    bool showsHold() const { return !m_showsResults && prompts::hasHoldQuestion(match()); }
    void openMatch();
    void follow(std::size_t firstStep);
    void showMatch(const Events& events);
    void showQuestion(const View& view, const Events& events);

    void addReminders();
    void answer(const prompts::Response& response);
    void respond(const prompts::Response& response);
    void runErrand(const prompts::Errand& errand);
    void leaveForTournament();
    void report(const db::Done& accepted);
    void refuse(const Refusal& refusal);

    prompts::Draft m_draft;
    prompts::Draft m_draftAfterSaving;
    prompts::Draft m_holdDraft;
    bool m_showsResults = false;  // In place of the hold's own question.
    prompts::Question m_question;
    std::map<Topic, std::pair<prompts::Notice, std::optional<prompts::Arrow>>> m_reminders;

    BoardModel* m_board = new BoardModel{this};
    QuestionFace* m_questionFace = new QuestionFace{this};
    FaceList* m_questionFaces = new FaceList{this};
    std::map<std::pair<Prompt, prompts::Shape>, QuestionFace*> m_faceOfKind;
    TrayFace* m_whiteTray = new TrayFace{this};
    TrayFace* m_blackTray = new TrayFace{this};

    QString m_matchId;
    QString m_occasionId;
    QString m_title;
    QString m_prompt;
    bool m_isOver = false;
    int m_turn = 0;
    QString m_heraldMarkup;
    QString m_undoLabel;
    QString m_redoLabel;
    bool m_isHeld = false;
    bool m_hasNames = false;
    int m_quarterTurns = 0;
    QString m_refusal;
    QString m_refusalRule;
};

}  // namespace layon::gui
