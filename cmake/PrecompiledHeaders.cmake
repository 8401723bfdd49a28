# Most of a file's compile time goes on the same few library headers, so the larger targets compile them once.
set(standard
    <algorithm> <array> <chrono> <functional> <map> <memory> <optional> <set> <span> <string> <variant> <vector>
    <tl/expected.hpp>)
set(qt <QCoreApplication> <QDateTime> <QFile> <QObject> <QString> <QUrl> <QVariant>)

target_precompile_headers(layon_core PRIVATE ${standard})
foreach(target IN ITEMS layon_db layon_recorder layon_roster layon-cli)
    if(TARGET ${target})
        target_precompile_headers(${target} PRIVATE ${standard} ${qt})
    endif()
endforeach()
target_precompile_headers(layon_ui PRIVATE ${standard} ${qt} <QAbstractListModel> <QQmlEngine>)
