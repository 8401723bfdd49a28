#include "app/gui/herald/herald_faces.h"

#include "app/gui/faces/face_words.h"
#include "app/phones/page_state.h"
#include "app/translation/translation.h"
#include "core/herald/chronicle.h"
#include "core/herald/names.h"

namespace layon::gui {

void HeraldPersonFace::show(const herald::Named& person, const Setup& setup) {
    m_livery = liveryOf(setup, person.team);
    m_piece = lookOf(setup, person.piece);
    m_square = person.piece ? qstring(spell(person.piece->square)) : QString{};
    m_role = phones::Captions::role(setup, person, qtTranslate());
    m_name = qstring(person.name);
    m_pronunciation = qstring(person.pronunciation);
    m_pronouns = qstring(person.pronouns);
    emit changed();
}

void HeraldTeamFace::show(Team team, const Match& match, const herald::Bulletin& bulletin) {
    m_livery = liveryOf(match.setup(), team);
    m_name = qstring(herald::teamName(match.setup(), team, qtTranslate()));
    m_standing = phones::Captions::standing(bulletin, team);
    m_progress = phones::Captions::progress(match, bulletin, team);
    emit changed();
}

void HeraldEarlierFace::show(const herald::Call& call) {
    m_time = qstring(herald::matchTime(call.at));
    m_text = sentence(herald::written(call.brief));
    emit changed();
}

}  // namespace layon::gui

#include "moc_herald_faces.cpp"
