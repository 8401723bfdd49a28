#include "tests/ui/support/storage.h"

#include "app/gui/shell/app.h"
#include "db/archive.h"
#include "db/sql/connection.h"

namespace layon::test {

void Storage::setReadOnly(bool isReadOnly) const {
    db::Connection& connection = gui::App::instance().archive().connection();
    if (isReadOnly)
        connection.run("PRAGMA query_only = ON");
    else
        connection.run("PRAGMA query_only = OFF");
}

}  // namespace layon::test

#include "moc_storage.cpp"
