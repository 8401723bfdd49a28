#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QStringList>
#include <QVariantList>

#include "app/gui/faces/looks.h"

namespace layon::gui {

struct GameCard {
    Q_GADGET
    QML_VALUE_TYPE(gameCard)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString summary MEMBER summary CONSTANT)
    Q_PROPERTY(bool hasCombats MEMBER hasCombats CONSTANT)
    Q_PROPERTY(bool hasAbsentees MEMBER hasAbsentees CONSTANT)

public:
    QString name, title, summary;
    bool hasCombats = false;
    bool hasAbsentees = false;
};

// A house option. One with no `values` is a number.
struct OptionCard {
    Q_GADGET
    QML_VALUE_TYPE(optionCard)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString meaning MEMBER meaning CONSTANT)
    Q_PROPERTY(QString rule MEMBER rule CONSTANT)
    Q_PROPERTY(QString standard MEMBER standard CONSTANT)
    Q_PROPERTY(QStringList values MEMBER values CONSTANT)
    Q_PROPERTY(QStringList labels MEMBER labels CONSTANT)
    Q_PROPERTY(QStringList meanings MEMBER meanings CONSTANT)
    Q_PROPERTY(int least MEMBER least CONSTANT)
    Q_PROPERTY(int most MEMBER most CONSTANT)
    Q_PROPERTY(bool inSeconds MEMBER inSeconds CONSTANT)
    Q_PROPERTY(bool decidesMatch MEMBER decidesMatch CONSTANT)
    Q_PROPERTY(bool beforePlayOnly MEMBER beforePlayOnly CONSTANT)

public:
    QString name, title, meaning, rule, standard;
    QStringList values, labels, meanings;
    int least = 0;
    int most = 0;
    bool inSeconds = false;
    bool decidesMatch = false;
    bool beforePlayOnly = false;
};

// The games and their options, in words.
class GameCatalog : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QStringList names READ names CONSTANT)
    Q_PROPERTY(QVariantList liveries READ liveries CONSTANT)  // One of each colour.

public:
    QStringList names() const;
    static QVariantList liveries();
    Q_INVOKABLE layon::gui::GameCard game(const QString& name) const;

    // A PieceSpot for each piece of its starting array.
    Q_INVOKABLE QVariantList arrayOf(const QString& game) const;

    // An OptionCard for each, the one that decides the match first.
    Q_INVOKABLE QVariantList optionsOf(const QString& game) const;
    Q_INVOKABLE QString valueLabel(const QString& option, const QString& value) const;

    // Why the option cannot have that value; empty if it can.
    Q_INVOKABLE QString refusalOf(const QString& game, const QString& option, const QString& value) const;

    // The next round number, up or down, that the option allows.
    Q_INVOKABLE int stepped(const QString& game, const QString& option, int value, bool up) const;
};

}  // namespace layon::gui
