#pragma once

#include <QMap>
#include <QStringList>
#include <limits>
#include <span>
#include <vector>

#include "core/text/spelling.h"

namespace layon::cli {

enum class Status : std::uint8_t { Success, Refused, WrongCall };

// What was typed, less the command's name.
struct Call {
    QStringList arguments;
    QMap<QString, QString> options;
    QMap<QString, QStringList> values;  // Each of them, for an option that may be given several times.

    bool has(const QString& option) const { return options.contains(option); }
    QString value(const QString& option, const QString& otherwise = {}) const {
        return options.value(option, otherwise);
    }
};

// "pdf, html, csv"
template <Spelled Enum>
QString wordsOf() {
    QStringList words;
    for (const char* word : spellings(Enum{})) words.append(word);
    return words.join(", ");
}

struct Arity {
    static constexpr qsizetype any = std::numeric_limits<qsizetype>::max();
    qsizetype least = 0;
    qsizetype most = 0;
};

struct Command {
    QString name;  // One word, or two.
    QString usage;
    QString summary;
    Status (*run)(const Call&) = nullptr;
    Arity arguments;
    QStringList options;  // One that takes a value ends in '='.
};

std::span<const Command> commands();

}  // namespace layon::cli
