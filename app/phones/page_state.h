#pragma once

#include <QByteArray>
#include <QCoreApplication>
#include <QJsonValue>
#include <QString>

#include "core/herald/bulletin.h"
#include "core/herald/ceremony.h"

namespace layon::phones {

// What phones are told, as JSON. Every name and sentence comes from the herald's public words, so nothing private can.
QByteArray pageState(const Match& match, const herald::Bulletin& bulletin, Millis now, const herald::Voice& voice,
                     herald::Introductions introductions, const QJsonValue& tournament = {});

// While no match is on the field.
QByteArray idlePageState(const QJsonValue& tournament);

// The wording that the page shares with the herald's display.
struct Captions {
    Q_DECLARE_TR_FUNCTIONS(HeraldPage)

public:
    // "Bishop · Heronmere"
    static QString role(const Setup& setup, const herald::Named& person, const Translate& translate);

    // "11 standing", and "4 combats won" or a game's other measure of progress, if it has one.
    static QString standing(const herald::Bulletin& bulletin, Team team);
    static QString progress(const Match& match, const herald::Bulletin& bulletin, Team team);
};

}  // namespace layon::phones
