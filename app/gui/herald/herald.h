#pragma once

#include <optional>

#include "app/gui/herald/herald_speech.h"
#include "app/gui/herald/herald_tournament.h"
#include "app/gui/shell/app.h"
#include "core/herald/bulletin.h"
#include "core/herald/ceremony.h"

namespace layon::gui {

// The herald's settings, and the one bulletin that the displays and the phones share.
class Herald : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool ceremonial MEMBER m_isCeremonial NOTIFY voiceChanged)
    Q_PROPERTY(bool shortIntroductions MEMBER m_hasShortIntroductions NOTIFY voiceChanged)
    Q_PROPERTY(bool windowOpen MEMBER m_isWindowOpen NOTIFY windowOpenChanged)
    Q_PROPERTY(layon::gui::HeraldSpeech* speech READ speech CONSTANT)

public:
    // The program makes one for its App, before any QML.
    explicit Herald(App& app);
    static Herald& of(const App& app);
    static Herald* create(QQmlEngine* engine, QJSEngine*);

    App& app() const { return m_app; }

    herald::Voice voice() const;
    herald::Introductions introductions() const;
    bool isWindowOpen() const { return m_isWindowOpen; }
    HeraldSpeech* speech() const { return m_speech; }
    HeraldTournament& tournament() const { return *m_tournament; }

    // Of the match on the field. It is made when first asked for, so a tap pays nothing while nobody is looking.
    const herald::Bulletin& bulletin();

signals:
    void voiceChanged();
    void windowOpenChanged();
    void bulletinChanged();

private:
    void load();
    void save() const;
    void forgetBulletin();

    App& m_app;
    bool m_isCeremonial = false;
    bool m_hasShortIntroductions = false;
    bool m_isWindowOpen = false;
    herald::Bulletins m_bulletins;
    std::optional<herald::Bulletin> m_bulletin;
    HeraldSpeech* m_speech;
    HeraldTournament* m_tournament = new HeraldTournament{m_app, this};
};

}  // namespace layon::gui
