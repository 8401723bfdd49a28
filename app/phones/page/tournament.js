// Draws the tournament. Its chart has been laid out by the tablet.
import {byId, element, fill} from "./dom.js";

/** @param {HTMLElement} made @param {number[]} area */
function place(made, [left, top, width, height]) {
    Object.assign(made.style, {left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px`});
    return made;
}

/** @param {Lettering} line */
function lettering(line) {
    const made = place(element("span", `${line.stress} ${line.centred ? "centred" : ""}`, line.text), line.area);
    Object.assign(made.style, {fontSize: `${line.size}px`, lineHeight: `${line.area[3]}px`});
    return made;
}

/** @param {Listing} match */
function listing(match) {
    return element("li", "card", element("h2", "", match.heading), element("b", "", match.meeting),
                   ...[match.news, match.next || ""].filter(Boolean).map(line => element("p", "", line)));
}

/** @param {Entrant} entrant */
function standing(entrant) {
    return element("li", "card", element("strong", "", entrant.place),
                   element("div", "", element("b", "", entrant.name), element("p", "", entrant.record), element("p", "", entrant.remark)));
}

/** @param {Tournament | null} tournament */
export function drawTournament(tournament) {
    document.body.classList.toggle("has-tournament", Boolean(tournament));
    for (const id of ["summons", "script-summons"])
        fill(id, tournament ? tournament.summons.map(cry => element("li", "", cry)) : [], {withSection: true});
    if (!tournament)
        return;

    byId("tournament-title").textContent = tournament.title;
    byId("tournament-terms").textContent = tournament.terms;
    byId("chart-title").textContent = tournament.chart.title;
    fill("fields", tournament.fields.map(listing));
    fill("places", tournament.places.map(standing));
    fill("order", tournament.order.map(listing));
    place(byId("chart"), tournament.chart.area);
    fill("chart", tournament.chart.boxes.map(box => place(element("div", `ground-${box.ground}`, ...box.lettering.map(lettering)), box.area)));
}
