#include "app/gui/review/story_face.h"

#include <QClipboard>
#include <QGuiApplication>

#include "app/translation/qstring.h"
#include "app/translation/translation.h"
#include "core/story/story.h"

namespace layon::gui {

void StoryFace::show(const Match& match, const review::Chances& chances) {
    const story::Story story = story::storyOf(match, chances, qtTranslate());
    QStringList honours;
    for (const herald::Text& honour : story.honours) honours << qstring(herald::written(honour));
    m_text = qstring(story::editableText(story)).trimmed();
    m_honours = honours.join('\n');
    m_isEdited = story.isEdited;
    emit changed();
}

void StoryFace::copy(const QString& text) const {
    QGuiApplication::clipboard()->setText((text.trimmed() + "\n\n" + m_honours).trimmed());
}

}  // namespace layon::gui

#include "moc_story_face.cpp"
