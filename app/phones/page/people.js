// A fighter's view and a leader's. Whom a phone belongs to is kept on the phone, and never sent.
import {button, byId, drawing, element, fill, isolated, offerFighters, worded} from "./dom.js";
import {chip, factRow} from "./draw.js";

// A browser that may store nothing asks again when the page is reloaded.
/** @param {string} key @param {string} [value] */
function remembered(key, value) {
    try {
        if (value !== undefined) localStorage.setItem(key, value);
        return localStorage.getItem(key) || "";
    } catch {
        return value || "";
    }
}

export class People {
    /** @param {Kit} kit @param {() => void} redraw */
    constructor(kit, redraw) {
        this.kit = kit;
        this.redraw = redraw;
        this.fighter = remembered("fighter");
        this.team = remembered("team");
        this.list = /** @type {HTMLSelectElement} */ (byId("who"));
        this.list.onchange = () => {
            this.fighter = remembered("fighter", this.list.value);
            redraw();
        };
    }

    /** @param {Match} match */
    drawFighter({pieces, clock}) {
        offerFighters(this.list, this.kit.words.pickName, pieces);
        // Someone who has fallen may have come on again as another piece.
        const played = pieces.filter(piece => piece.fighter === this.fighter);
        const own = played.some(piece => piece.square) ? played.filter(piece => piece.square) : played;
        this.list.value = own.length > 0 ? this.fighter : "";
        const postings = own.map(piece => element("li", `card ${piece.team} ${clock.held ? "held" : ""}`,
            element("header", "", drawing(piece.drawing, this.kit), element("div", "", element("b", "whole", isolated(piece.name)), element("p", "", piece.role))),
            element("p", `where whole ${piece.square ? "" : "off"}`, piece.where), element("p", "whose whole", piece.whose), element("p", "task whole", piece.task)));
        fill("postings", this.fighter && own.length === 0 ? [element("li", "card", this.kit.words.notPlaying)] : postings);
        return {ringed: this.fighter};
    }

    /** @param {Match} match @param {string} tapped */
    drawLeader({teams, pieces}, tapped) {
        fill("sides", teams.map(team => {
            const side = button("whole", () => {
                this.team = remembered("team", team.team);
                this.redraw();
            }, isolated(team.name));
            side.id = `side-${team.team}`;
            side.setAttribute("aria-pressed", `${team.team === this.team}`);
            return side;
        }));

        const own = teams.find(team => team.team === this.team);
        const fresh = pieces.filter(piece => piece.team === this.team && piece.yetToFight);
        const yetToFight = factRow({title: this.kit.words.yetToFight, detail: `${fresh.length}`}, ...fresh.map(piece => chip(piece, this.kit)));
        byId("pick-team").hidden = Boolean(own);
        fill("facts", own && own.facts.length > 0 ? [...own.facts.map(fact => factRow(fact)), yetToFight] : []);

        const chosen = pieces.filter(piece => piece.home === tapped && piece.square);
        const open = chosen.flatMap(piece => piece.moves);
        const mayMove = teams.some(team => team.toMove && chosen.some(piece => piece.team === team.team));
        const words = this.kit.words;
        return {open, remark: open.length > 0 ? worded(words.mayGoTo, open.slice().sort().join(", ")) : mayMove ? words.cannotMove : words.notToMove};
    }
}
