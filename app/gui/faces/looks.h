#pragma once

#include <QtQmlIntegration/qqmlintegration.h>

#include <QColor>
#include <QVariantList>
#include <optional>
#include <vector>

#include "core/match/setup.h"

// Small values that many screens draw.
namespace layon::gui {

// A team's colour and shield. One with no colour is drawn sable, and one with no team has no shield.
struct Livery {
    Q_GADGET
    QML_VALUE_TYPE(livery)
    Q_PROPERTY(bool present READ isPresent CONSTANT)
    Q_PROPERTY(QColor field READ field CONSTANT)     // Behind text.
    Q_PROPERTY(QColor trim READ trim CONSTANT)       // On a piece, where it has to stand out from both ivory and black.
    Q_PROPERTY(bool metal READ isMetal CONSTANT)     // It takes dark text.
    Q_PROPERTY(QString shield READ shield CONSTANT)  // A drawing.
    Q_PROPERTY(bool white READ isWhite CONSTANT)
    Q_PROPERTY(int tincture READ tincture CONSTANT)
    Q_PROPERTY(QString heraldicName READ heraldicName CONSTANT)
    Q_PROPERTY(QString plainName READ plainName CONSTANT)
    // As the record spells them, for an objectName.
    Q_PROPERTY(QString teamKey READ teamKey CONSTANT)
    Q_PROPERTY(QString colourKey READ colourKey CONSTANT)

public:
    std::optional<Tincture> colour;
    std::optional<Team> team;

    bool isPresent() const { return colour.has_value(); }
    QColor field() const;
    QColor trim() const;
    bool isMetal() const;
    QString shield() const;
    bool isWhite() const { return team == Team::White; }
    int tincture() const { return colour ? static_cast<int>(*colour) : -1; }
    QString heraldicName() const;
    QString plainName() const;
    QString teamKey() const;
    QString colourKey() const;

    friend bool operator==(const Livery&, const Livery&) = default;
};

// A piece in its team's colour, or none.
struct PieceLook {
    Q_GADGET
    QML_VALUE_TYPE(pieceLook)
    Q_PROPERTY(bool present READ isPresent CONSTANT)
    Q_PROPERTY(layon::gui::Livery livery MEMBER livery CONSTANT)
    Q_PROPERTY(QString name READ name CONSTANT)  // Of its kind.
    Q_PROPERTY(QString key READ key CONSTANT)    // "white-rook", as its drawing is named.

public:
    Livery livery;
    std::optional<Kind> kind;

    bool isPresent() const { return kind.has_value(); }
    QString name() const;
    QString key() const;

    friend bool operator==(const PieceLook&, const PieceLook&) = default;
};

// One of a few things to choose from. QML draws it, and hands its value back.
struct Choice {
    Q_GADGET
    QML_VALUE_TYPE(choice)
    Q_PROPERTY(int value MEMBER value CONSTANT)
    Q_PROPERTY(QString key MEMBER key CONSTANT)  // For an objectName.
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(QString detail MEMBER detail CONSTANT)
    Q_PROPERTY(bool isOn MEMBER isOn CONSTANT)

public:
    int value = 0;
    QString key, label, detail;
    bool isOn = false;
};

Livery liveryOf(const Setup& setup, Team team);
PieceLook lookOf(const Setup& setup, const std::optional<Piece>& piece);

template <Spelled Enum>
QVariant choiceOf(Enum value, const QString& label, const QString& detail = {}, bool isOn = false) {
    return QVariant::fromValue(
        Choice{static_cast<int>(value), QString::fromStdString(spell(value)), label, detail, isOn});
}

template <Spelled Enum>
std::vector<Enum> everyValueOf() {
    std::vector<Enum> values(spellings(Enum{}).size());
    for (std::size_t index = 0; index < values.size(); ++index) values[index] = static_cast<Enum>(index);
    return values;
}

}  // namespace layon::gui
