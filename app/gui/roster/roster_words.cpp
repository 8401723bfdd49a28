#include "app/gui/roster/roster_words.h"

#include "app/gui/faces/looks.h"
#include "app/roster/grid.h"
#include "app/translation/translation.h"

namespace layon::gui {

QString RosterWords::of(Role role) {
    switch (role) {
    case Role::Fighter: return tr("Fighter");
    case Role::Leader: return tr("Leader");
    case Role::Herald: return tr("Herald");
    case Role::Bard: return tr("Bard");
    case Role::Marshal: return tr("Marshal");
    case Role::Other: return tr("Other");
    }
    return {};
}

QString RosterWords::of(Tincture colour) {
    return tr("%1 (%2)").arg(Livery{colour}.heraldicName(), Livery{colour}.plainName());
}

QString RosterWords::of(const Phrase& phrase) { return qstring(say(phrase, qtTranslate())); }

QString RosterWords::of(const db::Failure& failure) {
    return failure.refusal ? qstring(explain(*failure.refusal, qtTranslate())) : failure.message;
}

QDate RosterWords::dateIn(const QString& typed) {
    return QDate::fromString(typed.trimmed().replace(u'/', u'-').replace(u'.', u'-'), QStringLiteral("yyyy-M-d"));
}

QString RosterWords::joined(QStringList parts) {
    parts.removeAll(QString{});
    return isolated(parts.join(QStringLiteral(" · ")));
}

std::string tidied(const QString& typed) {
    return roster::tidy(typed.simplified().normalized(QString::NormalizationForm_C).toStdString());
}

}  // namespace layon::gui
