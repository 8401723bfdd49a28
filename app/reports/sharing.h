#pragma once

#include "app/reports/document.h"
#include "core/review/chances.h"

// What is made to be shared. All of it is public.
namespace layon::reports {

// One page, whose title is its headline and whose one block is its Article.
Document storyPage(const Match& match, const review::Chances& chances);

// One HTML file that needs no other: the story, and a board to step through.
QByteArray replayOf(const Match& match, const review::Chances& chances);

// A PNG to post: the position after a step, or with none, the result. It needs art::loadFonts().
QByteArray pictureOf(const Match& match, std::optional<std::size_t> step);

}  // namespace layon::reports
