#include "app/gui/herald/herald.h"

#include <QJSEngine>

#include "app/translation/translation.h"

namespace layon::gui {

Herald::Herald(App& app) : QObject{&app}, m_app{app}, m_speech{new HeraldSpeech{*this}} {
    QJSEngine::setObjectOwnership(this, QJSEngine::CppOwnership);
    connect(&app, &App::archiveChanged, this, &Herald::load);
    connect(&app, &App::recorded, this, &Herald::forgetBulletin);
    connect(&app, &App::matchChanged, this, [this] {
        m_bulletins = {};
        forgetBulletin();
    });
    load();
    connect(this, &Herald::voiceChanged, this, &Herald::save);
    connect(this, &Herald::voiceChanged, this, &Herald::forgetBulletin);
}

Herald& Herald::of(const App& app) { return *app.findChild<Herald*>(); }

Herald* Herald::create(QQmlEngine* engine, QJSEngine*) { return &of(App::of(*engine)); }

herald::Voice Herald::voice() const {
    return {m_isCeremonial ? herald::Style::Ceremonial : herald::Style::Plain, qtTranslate()};
}

herald::Introductions Herald::introductions() const {
    return m_hasShortIntroductions ? herald::Introductions::Short : herald::Introductions::Full;
}

const herald::Bulletin& Herald::bulletin() {
    if (!m_bulletin) m_bulletin = m_bulletins.latest(*m_app.match(), voice());
    return *m_bulletin;
}

void Herald::load() {
    m_isCeremonial = m_app.door().setting("herald-style") == "ceremonial";
    m_hasShortIntroductions = m_app.door().setting("herald-introductions") == "short";
    m_isWindowOpen = false;
    m_bulletins = {};
    m_speech->load();
    emit voiceChanged();
    emit windowOpenChanged();
}

void Herald::save() const {
    m_app.door().keep("herald-style", m_isCeremonial ? "ceremonial" : "");
    m_app.door().keep("herald-introductions", m_hasShortIntroductions ? "short" : "");
}

void Herald::forgetBulletin() {
    m_bulletin.reset();
    emit bulletinChanged();
}

}  // namespace layon::gui

#include "moc_herald.cpp"
