#pragma once

#include <QtQmlIntegration/qqmlintegration.h>

#include <QObject>

#include "core/review/chances.h"

namespace layon::gui {

// The story of a match, as the chronicler reads and edits it.
class StoryFace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A ReviewController owns it.")
    Q_PROPERTY(QString text MEMBER m_text NOTIFY changed)  // The headline is its first line.
    Q_PROPERTY(QString honours MEMBER m_honours NOTIFY changed)
    Q_PROPERTY(bool isEdited MEMBER m_isEdited NOTIFY changed)

public:
    using QObject::QObject;

    void show(const Match& match, const review::Chances& chances);
    // The text as it is typed, saved or not, and then the honours.
    Q_INVOKABLE void copy(const QString& text) const;

signals:
    void changed();

private:
    QString m_text;
    QString m_honours;
    bool m_isEdited = false;
};

}  // namespace layon::gui
