#pragma once

#include "core/tournament/chart.h"

// All that is shown of a tournament, on a screen, a phone or paper. It is public.
namespace layon::tournament {

enum class Progress : std::uint8_t { Waiting, Ready, InPlay, Done, Disputed };

struct Listing {
    std::size_t pairing = 0;
    Progress progress = Progress::Waiting;
    std::string heading;  // "Match 3 · Round 2 · Field 1"
    std::string meeting;
    std::string news;

    auto fields() { return std::tie(pairing, progress, heading, meeting, news); }  // For a browser's second window.
};

struct FieldListing {
    std::string title;
    Listing now;  // Its news says what it waits for.
    std::string next;

    auto fields() { return std::tie(title, now, next); }
};

struct PlaceListing {
    Seed entrant = 0;
    std::string place;  // A dash until it means something.
    std::string name;
    std::string record;
    std::string remark;  // Which tie-break decided, or that it is out.

    auto fields() { return std::tie(entrant, place, name, record, remark); }
};

struct Programme {
    std::string title;
    std::string terms;
    std::vector<std::string> summons;
    std::vector<FieldListing> onFields;
    std::vector<Listing> order;
    std::vector<PlaceListing> places;
    Chart chart;

    auto fields() { return std::tie(title, terms, summons, onFields, order, places, chart); }
};

Listing listingOf(const Teller& teller, std::size_t pairing);
Programme programmeOf(const Teller& teller, int ownField = 0);

}  // namespace layon::tournament
