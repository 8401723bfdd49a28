#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QStringList>
#include <QVariantList>
#include <vector>

namespace layon::gui {

struct RuleRow {
    Q_GADGET
    QML_VALUE_TYPE(ruleRow)
    Q_PROPERTY(QString number MEMBER number CONSTANT)
    Q_PROPERTY(QString html MEMBER html CONSTANT)
    Q_PROPERTY(QString plainText MEMBER plainText CONSTANT)
    Q_PROPERTY(QString heading MEMBER heading CONSTANT)  // Only a chapter's first has one.
    Q_PROPERTY(QString game MEMBER game CONSTANT)        // Whose array it shows, if any's.

public:
    QString number;
    QString html;
    QString plainText;
    QString heading;
    QString game;
};

// The passages of the rulebook that have every word of `search` in them.
class RulebookController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString search READ search WRITE setSearch NOTIFY searchChanged)
    Q_PROPERTY(QStringList chapters READ chapters CONSTANT)
    Q_PROPERTY(QVariantList passages READ passages NOTIFY searchChanged)  // Of RuleRow.

public:
    explicit RulebookController(QObject* parent = nullptr);

    QString search() const { return m_search; }
    void setSearch(const QString& search);
    QStringList chapters() const;
    QVariantList passages() const;

    // Each gives -1 if it is not listed. A section's number ("9") finds its first rule.
    Q_INVOKABLE int rowOfRule(const QString& number) const;
    Q_INVOKABLE int rowOfChapter(const QString& chapter) const;

signals:
    void searchChanged();

private:
    struct Entry;
    static const std::vector<Entry>& book();
    void filter();

    QString m_search;
    std::vector<const Entry*> m_rows;
};

}  // namespace layon::gui
