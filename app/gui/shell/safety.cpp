#include "app/gui/shell/safety.h"

#include <QDateTime>

#include "app/platform/time_source.h"
#include "app/translation/translation.h"
#include "core/catalog/catalog.h"
#include "db/lists.h"

namespace layon::gui {

Hindrances hindrancesIn(db::Archive& archive, const Setup& setup, std::optional<Role> role) {
    const Result<const GameInfo*> game = gameNamed(setup.game);
    if (!setup.occasion || setup.practice || !game || !(*game)->has.combats) return {};
    return db::listsOf(archive, setup.occasion->id).value_or(db::Lists{}).hindrances(qtTranslate(), role);
}

std::string timeOfDay(const App& app) { return app.time().date().toString("yyyy-MM-ddTHH:mm:ss").toStdString(); }

}  // namespace layon::gui
