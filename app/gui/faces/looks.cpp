#include "app/gui/faces/looks.h"

#include <QCoreApplication>

#include "app/art/paints.h"
#include "app/translation/qstring.h"
#include "app/translation/translation.h"
#include "core/herald/names.h"

namespace layon::gui {

namespace {

struct TinctureWords {
    Q_DECLARE_TR_FUNCTIONS(Livery)

public:
    // As a herald says it, and as others do.
    static std::pair<QString, QString> of(Tincture colour) {
        switch (colour) {
        case Tincture::Azure: return {tr("Azure"), tr("blue")};
        case Tincture::Gules: return {tr("Gules"), tr("red")};
        case Tincture::Vert: return {tr("Vert"), tr("green")};
        case Tincture::Purpure: return {tr("Purpure"), tr("purple")};
        case Tincture::Tenne: return {tr("Tenné"), tr("orange")};
        case Tincture::Sable: return {tr("Sable"), tr("black")};
        case Tincture::Or: return {tr("Or"), tr("gold")};
        case Tincture::Argent: return {tr("Argent"), tr("silver")};
        }
        return {};
    }
};

const art::Paint& paintOf(const Livery& livery) { return art::paintOf(spell(livery.colour.value_or(Tincture::Sable))); }

}  // namespace

QColor Livery::field() const { return paintOf(*this).field; }
QColor Livery::trim() const { return paintOf(*this).piece; }
bool Livery::isMetal() const { return paintOf(*this).isMetal; }
QString Livery::shield() const { return team ? "badges/" + teamKey() + "-shield" : QString{}; }
QString Livery::heraldicName() const { return colour ? TinctureWords::of(*colour).first : QString{}; }
QString Livery::plainName() const { return colour ? TinctureWords::of(*colour).second : QString{}; }
QString Livery::teamKey() const { return team ? qstring(*team) : QString{}; }
QString Livery::colourKey() const { return colour ? qstring(*colour) : QString{}; }

QString PieceLook::name() const { return kind ? qstring(herald::kindName(*kind, qtTranslate())) : QString{}; }
QString PieceLook::key() const { return kind ? livery.teamKey() + '-' + qstring(*kind) : QString{}; }

Livery liveryOf(const Setup& setup, Team team) { return {colourOf(setup, team), team}; }

PieceLook lookOf(const Setup& setup, const std::optional<Piece>& piece) {
    return piece ? PieceLook{liveryOf(setup, piece->team), piece->kind} : PieceLook{};
}

}  // namespace layon::gui

#include "moc_looks.cpp"
