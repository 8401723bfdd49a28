#pragma once

#include <QByteArray>
#include <span>

#include "core/record/record.h"

// UTF-8 with a byte-order mark and CRLF, as Excel wants it. The headings are fixed, so that scripts can rely on them.
namespace layon::reports {

// A row for each fighter of each match. The marshal's adds modern names.
QByteArray fightersCsv(std::span<const Match> matches, record::Audience audience);

QByteArray combatsCsv(std::span<const Match> matches);

}  // namespace layon::reports
