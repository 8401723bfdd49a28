#include "app/gui/faces/programme_face.h"

#include <algorithm>

#include "app/translation/qstring.h"

namespace layon::gui {
namespace {

QRect rectOf(const tournament::Area& area) { return {area.x, area.y, area.width, area.height}; }

ChartBox chartBoxOf(const tournament::Box& box, const std::vector<tournament::Listing>& order) {
    ChartBox row{rectOf(box.area), static_cast<int>(box.ground)};
    if (box.pairing && *box.pairing < order.size()) {
        const tournament::Listing& listing = order[*box.pairing];
        row.pairing = static_cast<int>(listing.pairing);
        row.spoken = qstring(listing.heading + ". " + listing.meeting + ". " + listing.news);
    }
    for (const tournament::Lettering& each : box.lettering)
        row.lettering << QVariant::fromValue(ChartLettering{qstring(each.text), rectOf(each.area), each.size(),
                                                            each.stress == tournament::Stress::Strong,
                                                            each.stress == tournament::Stress::Quiet, each.isCentred});
    return row;
}

}  // namespace

ListingRow ProgrammeFace::rowOf(const tournament::Listing& listing, const std::string& next) {
    return {static_cast<int>(listing.pairing),
            static_cast<int>(listing.progress),
            qstring(listing.heading),
            sentence(listing.meeting),
            sentence(listing.news),
            sentence(next)};
}

void ProgrammeFace::show(tournament::Programme programme) {
    m_programme = std::move(programme);
    std::vector<ListingRow> now;
    std::vector<ListingRow> order;
    for (const tournament::Listing& listing : m_programme.order) {
        order.push_back(rowOf(listing));
        if (listing.progress == tournament::Progress::Disputed) now.push_back(order.back());
    }
    for (const tournament::FieldListing& field : m_programme.onFields) now.push_back(rowOf(field.now, field.next));
    std::vector<PlaceRow> places;
    places.reserve(m_programme.places.size());
    for (const tournament::PlaceListing& each : m_programme.places)
        places.push_back({static_cast<int>(each.entrant), qstring(each.place), qstring(each.name), qstring(each.record),
                          qstring(each.remark)});
    m_now->show(std::move(now));
    m_order->show(std::move(order));
    m_places->show(std::move(places));
    showBoxes();
    emit changed();
}

QString ProgrammeFace::title() const { return qstring(m_programme.title); }

QString ProgrammeFace::terms() const { return qstring(m_programme.terms); }

QString ProgrammeFace::chartTitle() const { return qstring(m_programme.chart.title); }

QString ProgrammeFace::summons() const {
    QStringList cries;
    for (const std::string& cry : m_programme.summons) cries << sentence(cry);
    return cries.join('\n');
}

void ProgrammeFace::lookAt(const QRectF& sight) {
    constexpr int margin = 300;
    if (m_near.contains(sight.toRect())) return;
    m_near = sight.toRect().adjusted(-margin, -margin, margin, margin);
    showBoxes();
}

void ProgrammeFace::showBoxes() {
    std::vector<ChartBox> boxes;
    for (const tournament::Box& box : m_programme.chart.boxes)
        if (m_near.intersects(rectOf(box.area))) boxes.push_back(chartBoxOf(box, m_programme.order));
    m_boxes->show(std::move(boxes));
}

}  // namespace layon::gui

#include "moc_programme_face.cpp"
