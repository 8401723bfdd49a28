#pragma once

#include <QSize>
#include <QString>
#include <QStringList>
#include <optional>
#include <tl/expected.hpp>

#include "app/phones/address.h"

namespace layon::gui {

// The command line of `layon` (docs/command-line.md).
struct Arguments {
    QString file;
    QString archive;
    QSize size;  // Invalid unless given.
    bool fullscreen = false;
    QString screenshot;
    std::optional<phones::Address> herald;
    QString answer;  // To --help or --version: print it and stop.
};

// The error says what is wrong with the call.
tl::expected<Arguments, QString> readArguments(const QStringList& words);

}  // namespace layon::gui
