#pragma once

#include "app/gui/faces/tray_face.h"
#include "app/gui/marshal/marshal_page_face.h"
#include "app/gui/shell/controller.h"
#include "core/marshal/trail.h"
#include "db/failure.h"

namespace layon::gui {

// Runs the Marshal menu for the match on the field: shows one question, and records what the last one is answered with.
class MarshalController : public layon::gui::Controller {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(layon::gui::MarshalPageFace* page MEMBER m_face CONSTANT)
    Q_PROPERTY(QString refusal READ refusal NOTIFY refusalChanged)
    Q_PROPERTY(QString refusalRule READ refusalRule NOTIFY refusalChanged)
    // Why each person who cannot be picked cannot, by name.
    Q_PROPERTY(QVariantMap closedNames MEMBER m_closedNames NOTIFY asked)

public:
    QString refusal() const;
    QString refusalRule() const;

    // At a tray's row if one is given, or at who plays the piece with that home, or else (-1) at the menu.
    Q_INVOKABLE void begin(layon::gui::TrayRowFace* row, int home);
    Q_INVOKABLE void beginFighters(const layon::gui::Livery& team);
    Q_INVOKABLE void beginIncident(int home);  // Or -1, to ask whom it is about.
    Q_INVOKABLE void back();

    Q_INVOKABLE void tapSquare(int square);
    Q_INVOKABLE void tapStep(int step);
    Q_INVOKABLE void giveText(const QString& text);
    Q_INVOKABLE void setOption(const QString& name, const QString& value);

    Q_INVOKABLE void showRule(const QString& number);
    Q_INVOKABLE void explainRefusal();
    Q_INVOKABLE void dismissRefusal();

signals:
    void refusalChanged();
    void asked();

    // Another question is showing.
    void turned();

    // Something has been recorded: the same question is open for more, or the menu has no more to ask.
    void stayed();
    void finished();

    void piecePicked(int home);
    void finishByWanted();
    void computerWanted();
    void homeWanted();

private:
    void attached() override;
    void followMatch();
    void ask();
    void choose(const marshal::Tile& tile);
    void respond(const marshal::Response& response);
    void record(marshal::Recording recording);
    db::Done noteInBook(const marshal::Recording& recording);
    void runErrand(const marshal::Errand& errand);
    void report(const db::Done& accepted, marshal::Then then);
    void setRefusal(std::optional<Refusal> refusal);

    std::string m_matchId;
    Hindrances m_hindrances;
    marshal::Trail m_trail;
    marshal::Page m_page;
    QVariantMap m_closedNames;
    std::optional<Refusal> m_refusal;
    MarshalPageFace* m_face = new MarshalPageFace{this};
};

}  // namespace layon::gui
