#include "app/phones/tournament_state.h"

#include "app/phones/json.h"

namespace layon::phones {
namespace {

QJsonArray areaOf(const tournament::Area& area) { return {area.x, area.y, area.width, area.height}; }

QJsonObject boxOf(const tournament::Box& box) {
    const auto lettering = [](const tournament::Lettering& each) {
        return QJsonObject{{"text", string(each.text)},
                           {"area", areaOf(each.area)},
                           {"size", each.size()},
                           {"stress", string(spell(each.stress))},
                           {"centred", each.isCentred}};
    };
    return {{"area", areaOf(box.area)},
            {"ground", string(spell(box.ground))},
            {"lettering", arrayOf(box.lettering, lettering)}};
}

QJsonObject listingOf(const tournament::Listing& listing) {
    return {{"heading", string(listing.heading)}, {"meeting", string(listing.meeting)}, {"news", string(listing.news)}};
}

}  // namespace

QJsonObject tournamentState(const tournament::Programme& programme) {
    const auto field = [](const tournament::FieldListing& each) {
        QJsonObject json = phones::listingOf(each.now);
        json["next"] = string(each.next);
        return json;
    };
    const auto place = [](const tournament::PlaceListing& each) {
        return QJsonObject{{"place", string(each.place)},
                           {"name", string(each.name)},
                           {"record", string(each.record)},
                           {"remark", string(each.remark)}};
    };
    const tournament::Chart& chart = programme.chart;
    return {{"title", string(programme.title)},
            {"terms", string(programme.terms)},
            {"summons", arrayOf(programme.summons, string)},
            {"fields", arrayOf(programme.onFields, field)},
            {"order", arrayOf(programme.order, listingOf)},
            {"places", arrayOf(programme.places, place)},
            {"chart", QJsonObject{{"title", string(chart.title)},
                                  {"area", areaOf({0, 0, chart.width, chart.height})},
                                  {"boxes", arrayOf(chart.boxes, boxOf)}}}};
}

}  // namespace layon::phones
