#include "app/reports/drawings.h"
#include "app/reports/match_report.h"
#include "app/reports/sharing.h"
#include "app/reports/words.h"
#include "core/review/headline.h"
#include "core/story/story.h"

namespace layon::reports {

Document storyPage(const Match& match, const review::Chances& chances) {
    const story::Story story = story::storyOf(match, chances, qtTranslate());
    Article article;
    for (const story::Paragraph& paragraph : story.paragraphs) {
        article.passages.push_back({paragraph.text()});
        if (paragraph.diagram)
            article.passages.back().picture = {boardDiagram(match, paragraph.diagram->step),
                                               paragraph.diagram->caption};
    }
    for (const herald::Text& honour : story.honours) article.honours.push_back(herald::written(honour));
    return {herald::written(story.headline),
            dotted({review::titleOf(match.setup(), qtTranslate()), occasionLine(match.setup())}),
            {},
            {article}};
}

}  // namespace layon::reports
