#include "app/gui/shell/sample_match.h"

#include <QFile>

#include "core/record/record.h"

namespace layon::gui {

Match sampleMatch() {
    QFile file{":/qml/assets/sample.layon"};
    const bool opened = file.open(QIODevice::ReadOnly);
    return record::replay(opened ? file.readAll().toStdString() : "").value();
}

}  // namespace layon::gui
