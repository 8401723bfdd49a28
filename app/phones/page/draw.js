// Draws the match. Whatever comes from the match goes in as text, never as markup.
const portalLetters = ["R", "G", "B"];

const byId = id => document.getElementById(id);

export function element(tag, className, ...children) {
    const made = document.createElement(tag);
    made.className = className;
    made.append(...children);
    return made;
}

function drawing(name, kit) {
    const svg = new DOMParser().parseFromString(kit.drawings[name], "image/svg+xml").documentElement;
    svg.querySelector("title")?.remove();
    return svg;
}

function spans(text, {pronounced = false} = {}) {
    const isFirst = span => text.find(each => each.pronunciation === span.pronunciation) === span;
    return text.flatMap(span => {
        if (!span.name)
            return [span.text];
        const name = element("b", span.name, element("bdi", "", span.text));
        if (pronounced && span.pronunciation && isFirst(span))
            return [name, " ", element("small", "", `[${span.pronunciation}]`)];
        return [name];
    });
}

// An empty part is hidden, with the section that holds nothing else.
export function fill(id, children, {withSection = false} = {}) {
    byId(id).replaceChildren(...children);
    (withSection ? byId(id).parentElement : byId(id)).hidden = children.length === 0;
}

function card(person, kit) {
    const details = [person.pronunciation, person.pronouns].filter(Boolean).join(" · ");
    return element("li", `card ${person.team}`,
                   element("div", "crest", drawing(person.drawing, kit)),
                   element("div", "", element("h2", "", person.role), element("b", "", person.name), element("p", "", details)));
}

function square(place, index, kit) {
    const isDark = (index + Math.floor(index / 8)) % 2 === 1;
    const cell = element("div", `square ${isDark ? "dark" : ""} ${place.mark}`);
    cell.dataset.square = place.name;
    if (index % 8 === 0)
        cell.append(element("span", "rank", place.name[1]));
    if (index >= 56)
        cell.append(element("span", "file", place.name[0]));
    if (place.portal !== undefined)
        cell.append(element("span", `portal pair-${place.portal}`, portalLetters[place.portal]));
    if (place.promotes && !place.piece)
        cell.append(element("span", "promotes", drawing(`promotes-${place.promotes}`, kit)));
    if (place.piece) {
        const piece = element("div", `piece ${place.piece.team} ${place.piece.cleared ? "cleared" : ""}`, drawing(place.piece.drawing, kit));
        piece.setAttribute("role", "img");
        piece.title = `${place.name}: ${place.piece.name}`;
        cell.append(piece, ...place.piece.badges.map(badge =>
            element("span", `badge ${badge.corner} ${badge.drawing}`, drawing(badge.drawing, kit), element("span", "", badge.number || ""))));
    }
    if (place.bearing !== undefined) {
        const heading = element("span", "heading", drawing("heading", kit));
        heading.style.rotate = `${place.bearing}deg`;
        cell.append(heading);
    }
    return cell;
}

function teamBar(team, kit) {
    return element("li", team.team, drawing(`${team.team}-shield`, kit), element("b", "", team.name),
                   element("div", "", element("strong", "", team.standing), element("p", "", team.progress)));
}

export function drawWords(kit) {
    for (const label of document.querySelectorAll("[data-words]"))
        label.textContent = kit.words[label.dataset.words];
    for (const button of document.querySelectorAll("[data-label]"))
        button.setAttribute("aria-label", kit.words[button.dataset.label]);
}

export function drawMatch(match, kit) {
    byId("idle").hidden = Boolean(match);
    byId("match").hidden = !match;
    document.title = match?.title || "Lay On";
    if (!match)
        return;

    const call = match.call;
    const withSection = {withSection: true};
    const item = text => element("li", "", ...spans(text, {pronounced: true}));
    for (const team of match.teams)
        document.body.dataset[team.team] = team.tincture;
    byId("heading").textContent = call.heading;
    byId("call").classList.toggle("held", match.clock.held);
    fill("cry", spans(call.cry, {pronounced: true}));
    fill("brief", spans(call.brief));
    fill("aside", spans(call.aside));
    fill("salutes", spans(call.salutes), withSection);
    fill("directions", call.directions.map(text => element("li", "", ...spans(text))), withSection);
    fill("people", call.people.map(person => card(person, kit)));
    fill("candidates", call.candidates.map(person => card(person, kit)), withSection);
    fill("board", match.squares.map((place, index) => square(place, index, kit)));
    fill("teams", match.teams.map(team => teamBar(team, kit)));
    fill("before", match.before.map(earlier => element("li", "", element("time", "", earlier.time), earlier.text)), withSection);
    byId("ceremony-title").textContent = match.ceremony?.title ?? "";
    fill("ceremony", match.ceremony?.verses.map(item) ?? [], withSection);
}

// `age` is the time since the tablet read the clock, in milliseconds.
export function drawClock(clock, age, kit) {
    const isTimed = clock.remaining !== undefined;
    const remaining = clock.remaining - (clock.held || clock.stopped ? 0 : age);
    const isOvertime = isTimed && remaining <= 0;
    const seconds = Math.abs(Math.ceil(remaining / 1000));
    const digits = `${isOvertime ? "+" : ""}${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

    byId("clock").className = clock.held ? "held" : isOvertime ? "overtime" : remaining <= 10000 ? "urgent" : "";
    byId("clock-owner").textContent = clock.owner;
    byId("clock-purpose").textContent = isOvertime && !clock.held ? kit.words.overtime : clock.purpose;
    byId("digits").textContent = isTimed ? digits : "";
    byId("bar").style.width = `${isTimed ? Math.max(0, 100 * remaining / clock.length) : 0}%`;
}
