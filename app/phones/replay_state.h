#pragma once

#include <QByteArray>

#include "core/review/chances.h"

namespace layon::phones {

// Every moment of a match that an onlooker would step through, as replay.js takes it. All of it is public.
QByteArray replayState(const Match& match, const review::Chances& chances, const Translate& translate);

}  // namespace layon::phones
