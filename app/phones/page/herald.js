// The call, the clock, and the rest of the herald's view.
import {byId, drawing, element, fill, isolated, shrink, worded} from "./dom.js";
import {spans} from "./draw.js";

const withSection = {withSection: true};

/** @param {Card} person @param {Kit} kit */
function card(person, kit) {
    const details = [person.pronunciation, person.pronouns].filter(Boolean).join(" · ");
    return element("li", `card ${person.team}`,
                   element("div", "crest", drawing(person.drawing, kit), person.square),
                   element("div", "", element("h2", "", person.role), element("b", "whole", isolated(person.name)), element("p", "", details)));
}

export class Script {
    /** @param {Kit} kit @param {() => void} redraw */
    constructor(kit, redraw) {
        this.kit = kit;
        this.verse = 0;  // Of the ceremony, from 1. With 0, the call shows.
        this.heard = "";
        this.scale = 1;

        /** @param {string} id @param {() => void} change */
        const onTap = (id, change) => byId(id).addEventListener("click", () => {
            change();
            redraw();
        });
        onTap("ceremony", () => this.verse = 1);
        onTap("verse-back", () => this.verse = Math.max(1, this.verse - 1));
        onTap("verse-next", () => this.verse += 1);
        onTap("verse-close", () => this.verse = 0);
        onTap("smaller", () => this.scale = Math.max(0.6, this.scale - 0.2));
        onTap("larger", () => this.scale = Math.min(2, this.scale + 0.2));
    }

    /** @param {Match} match @param {boolean} isHerald */
    draw({title, step, call, clock, ceremony, patter, before}, isHerald) {
        // A new call cuts off a ceremony, but a match opens with one.
        const heard = JSON.stringify([title, step, call.cry]);
        if (heard !== this.heard) this.verse = ceremony && ceremony.comesFirst && !clock.held ? 1 : 0;
        this.heard = heard;
        const verse = isHerald && ceremony ? ceremony.verses[this.verse - 1] : undefined;

        document.body.style.setProperty("--scale", `${this.scale}`);
        document.body.classList.toggle("in-verse", Boolean(verse));
        byId("call").classList.toggle("held", clock.held);
        byId("heading").textContent = verse && ceremony ? worded(this.kit.words.verse, ceremony.title, this.verse, ceremony.verses.length) : call.heading;
        fill("ceremony", ceremony && !verse ? [ceremony.title] : []);
        fill("cry", spans(verse || call.cry, {pronounced: true}));
        fill("brief", spans(call.brief));
        fill("aside", spans(call.aside));
        fill("patter", patter.map(text => element("li", "", ...spans(text, {pronounced: true}))), withSection);
        fill("salutes", spans(call.salutes), withSection);
        fill("directions", call.directions.map(text => element("li", "", ...spans(text))), withSection);
        fill("people", call.people.map(person => card(person, this.kit)));
        fill("candidates", call.candidates.map(person => card(person, this.kit)), withSection);
        fill("before", before.map(earlier => element("li", "", element("time", "", earlier.time), earlier.text)), withSection);
    }
}

// The clock is above the call, so both are then in sight.
export function fitCall() {
    const foot = document.body.classList.contains("in-verse") ? byId("verse-next") : byId("cry");
    shrink(byId("cry"), 12, () => foot.getBoundingClientRect().bottom + scrollY > document.documentElement.clientHeight - 8);
}

/** @param {Clock} clock @param {number} age The time since the tablet read it, in milliseconds. @param {Kit} kit */
export function drawClock(clock, age, kit) {
    const isTimed = clock.remaining !== undefined;
    const remaining = Number(clock.remaining) - (clock.held || clock.stopped ? 0 : age);
    const isOvertime = isTimed && remaining <= 0;
    const seconds = Math.abs(Math.ceil(remaining / 1000));
    const digits = `${isOvertime ? "+" : ""}${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

    byId("clock").className = clock.held ? "held" : isOvertime ? "overtime" : remaining <= 10000 ? "urgent" : "";
    byId("clock-owner").textContent = clock.owner;
    byId("clock-purpose").textContent = isOvertime && !clock.held ? kit.words.overtime : clock.purpose;
    byId("digits").textContent = isTimed ? digits : "";
    byId("bar").style.width = `${isTimed ? Math.max(0, 100 * remaining / Number(clock.length)) : 0}%`;
}
