// Draws the board, the teams and a call, for the phones and for a replay.
import {button, byId, drawing, element, fill, isolated} from "./dom.js";

const portalLetters = ["R", "G", "B"];

/** @param {Span[]} text */
export function spans(text, {pronounced = false} = {}) {
    /** @param {Span} span */
    const isFirst = span => text.find(each => each.pronunciation === span.pronunciation) === span;
    return text.flatMap(/** @returns {(Node | string)[]} */ span => {
        if (!span.name)
            return [span.text];
        const name = element("b", span.name, isolated(span.text));
        if (pronounced && span.pronunciation && isFirst(span))
            return [name, " ", element("small", "", `[${span.pronunciation}]`)];
        return [name];
    });
}

/** @param {number} index Of a square as it is shown, from the top left. */
export function isDark(index) {
    return (index + Math.floor(index / 8)) % 2 === 1;
}

/** @param {string} square @param {StandingPiece} piece @param {Kit} kit */
function pieceOn(square, piece, kit) {
    const figure = element("div", `piece ${piece.team} ${piece.cleared ? "cleared" : ""} ${piece.tag ? "named" : ""}`, drawing(piece.drawing, kit));
    figure.setAttribute("role", "img");
    figure.title = `${square}: ${piece.name}`;
    const badges = piece.badges.map(badge =>
        element("span", `badge ${badge.corner} ${badge.drawing}`, drawing(badge.drawing, kit), element("span", "", `${badge.number || ""}`)));
    return [figure, ...(piece.tag ? [element("span", "tag whole", isolated(piece.tag))] : []), ...badges];
}

// It can be turned, and a piece on it can be tapped.
export class Board {
    /** @param {Kit} kit @param {() => void} redraw */
    constructor(kit, redraw) {
        this.kit = kit;
        this.redraw = redraw;
        this.isTurned = false;
        this.tapped = "";  // A piece, by its home.
        byId("turn").onclick = () => {
            this.isTurned = !this.isTurned;
            redraw();
        };
    }

    /** @param {Place[]} squares */
    asShown(squares) {
        return this.isTurned ? squares.slice().reverse() : squares;
    }

    /** @param {Place[]} squares @param {{ringed?: string, open?: string[], remark?: string}} marks A fighter, squares, and words. */
    draw(squares, {ringed = "", open = [], remark = ""}) {
        fill("board", this.asShown(squares).map((place, index) => {
            const cell = this.square(place, index);
            cell.classList.toggle("ringed", Boolean(place.piece && (place.piece.fighter === ringed || place.piece.home === this.tapped)));
            cell.classList.toggle("open", open.includes(place.name));
            return cell;
        }));
        document.body.style.setProperty("--cell", `${byId("board").clientWidth / 8}px`);

        const place = squares.find(each => each.piece && each.piece.home === this.tapped);
        fill("about", place && place.piece
            ? [element("b", "", isolated(place.piece.name)), element("p", "", isolated(place.piece.role), ` · ${place.name}`), element("p", "", remark)]
            : [this.kit.words.tapPiece]);
    }

    /** @param {Place} place @param {number} index */
    square(place, index) {
        const home = place.piece ? place.piece.home : "";
        const cell = button(`square ${isDark(index) ? "dark" : ""} ${place.mark}`, () => {
            this.tapped = home === this.tapped ? "" : home;
            this.redraw();
            scrollBy(0, Math.max(0, byId("about").getBoundingClientRect().bottom + 8 - document.documentElement.clientHeight));
        });
        cell.dataset.square = place.name;
        cell.setAttribute("aria-label", place.piece ? `${place.name}: ${place.piece.name}` : place.name);
        if (index % 8 === 0)
            cell.append(element("span", "rank", place.name[1]));
        if (index >= 56)
            cell.append(element("span", "file", place.name[0]));
        if (place.portal !== undefined)
            cell.append(element("span", `portal pair-${place.portal}`, portalLetters[place.portal]));
        if (place.promotes && !place.piece)
            cell.append(element("span", "promotes", drawing(`promotes-${place.promotes}`, this.kit)));
        if (place.piece)
            cell.append(...pieceOn(place.name, place.piece, this.kit));
        if (place.bearing !== undefined) {
            const heading = element("span", "heading", drawing("heading", this.kit));
            heading.style.transform = `rotate(${place.bearing + (this.isTurned ? 180 : 0)}deg)`;
            cell.append(heading);
        }
        return cell;
    }
}

/** @param {Piece} piece @param {Kit} kit */
export function chip(piece, kit) {
    return element("span", `chip ${piece.team}`, drawing(piece.drawing, kit), isolated(piece.name));
}

/** @param {Fact} fact @param {HTMLElement[]} chips */
export function factRow(fact, ...chips) {
    return element("div", "fact", element("h2", "", fact.title), element("p", "", isolated(fact.detail)), element("div", "chips", ...chips));
}

/** @param {Team[]} teams @param {Kit} kit */
export function drawTeams(teams, kit) {
    for (const team of teams)
        document.body.dataset[team.team] = team.tincture;
    fill("teams", teams.map(team => element("li", `card ${team.team}`,
        element("header", "", drawing(`${team.team}-shield`, kit), element("b", "whole", isolated(team.name)),
                element("div", "", element("strong", "", team.standing), element("p", "", team.progress || ""))),
        ...team.tray.map(row => factRow(row, ...row.pieces.map(piece => chip(piece, kit)))))));
}
