// Steps through the frames that the app has worked out. It knows no rule.
import {button, byId, drawWords, element, fill, isolated, keepWordsWhole, offerFighters, worded} from "./dom.js";
import {Board, drawTeams, spans} from "./draw.js";
import {pictureOfBoard} from "./picture.js";

// Each value is listed once, after its parts, and the whole is last.
/** @param {any[]} pool @returns {Replay} */
function unpacked(pool) {
    pool.forEach((value, place) => {
        if (value && typeof value === "object")
            for (const key of Object.keys(value)) pool[place][key] = pool[value[key]];
    });
    return pool[pool.length - 1];
}

const replay = unpacked(JSON.parse(byId("state").textContent || ""));
const {kit, frames} = replay;
const last = frames.length - 1;
const turns = Math.max(1, replay.standing[0].length - 1);
const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
const following = /** @type {HTMLSelectElement} */ (byId("follow"));
const board = new Board(kit, draw);
let at = 0;
let player = 0;

/** @param {Frame} frame @returns {{piece: Piece, where: string}[]} */
function castOf(frame) {
    return [...frame.squares.flatMap(place => place.piece ? [{piece: place.piece, where: place.name}] : []),
            ...frame.teams.flatMap(team => team.tray).flatMap(row => row.pieces.map(piece => ({piece, where: row.title})))];
}

function draw() {
    const frame = frames[at];
    byId("when").textContent = `${frame.isStarred ? "★ " : ""}${frame.when} · ${frame.time}`;
    fill("brief", spans(frame.call));
    fill("notes", frame.notes.map(note => element("li", "", isolated(note))));
    drawTeams(frame.teams, kit);
    board.draw(frame.squares, {ringed: following.value});
    scrubber.value = `${at}`;
    byId("cursor").style.left = `${100 * Math.min(1, frame.turn / turns)}%`;

    const followed = castOf(frame).find(({piece}) => piece.fighter === following.value);
    fill("followed", !following.value ? [] : followed ? [isolated(followed.piece.role), ` · ${followed.where}`] : [kit.words.offField]);
    for (const moment of byId("moments").querySelectorAll("button"))
        moment.setAttribute("aria-pressed", `${moment.dataset.frame === `${at}`}`);
    keepWordsWhole();
}

/** @param {boolean} plays */
function play(plays) {
    clearInterval(player);
    player = plays ? setInterval(() => go(at + 1, at + 1 < last), 1400) : 0;
    byId("play").classList.toggle("playing", plays);
    byId("play").setAttribute("aria-label", plays ? kit.words.pause : kit.words.play);
}

/** @param {number} frame */
function go(frame, playsOn = false) {
    at = Math.max(0, Math.min(last, frame));
    if (!playsOn) play(false);
    draw();
}

function listMoments() {
    const fighter = following.value;
    byId("moments-title").textContent = fighter ? worded(kit.words.momentsOf, following.selectedOptions[0].text) : kit.words.keyMoments;
    fill("moments", frames.flatMap((frame, index) => {
        if (fighter ? !frame.fighters.includes(fighter) : !frame.isKey && !frame.isStarred && frame.notes.length === 0) return [];
        const moment = button("", () => {
            go(index);
            byId("player").scrollIntoView();
        }, element("small", "", frame.when), `${frame.isStarred ? "★ " : ""}${frame.title}`, ...frame.notes.map(note => element("i", "", isolated(note))));
        moment.dataset.frame = `${index}`;
        return [moment];
    }), {withSection: true});
}

function drawCharts() {
    /** @param {string} id @param {number[]} values @param {number} most */
    const plot = (id, values, most) =>
        byId(id).setAttribute("points", values.map((value, turn) => `${100 * turn / turns},${100 - 100 * value / most}`).join(" "));
    frames[0].teams.forEach((team, index) => {
        plot(`standing-${team.team}`, replay.standing[index], replay.most);
        fill(`legend-${team.team}`, [isolated(team.name)]);
    });
    plot("chance", replay.chances, 100);
    byId("chance-title").textContent = worded(kit.words.chanceChart, frames[0].teams[0].name);
    byId("charts").onclick = event => {
        const box = byId("charts").getBoundingClientRect();
        const turn = Math.round(turns * (event.clientX - box.left) / box.width);
        go(frames.filter(frame => frame.turn <= turn).length - 1);
    };
}

/** @param {string} heading @param {string} detail */
async function showPicture(heading, detail) {
    play(false);
    const picture = await pictureOfBoard(heading, detail, replay.title);
    Object.assign(byId("picture-image"), {src: picture, alt: heading});
    Object.assign(byId("picture-link"), {href: picture, download: `${replay.title} - ${heading}.png`});
    byId("picture").hidden = false;
}

function listenForSwipes() {
    /** @type {Touch | null} */
    let start = null;
    byId("board").addEventListener("touchstart", event => start = event.touches.length === 1 ? event.touches[0] : null, {passive: true});
    byId("board").addEventListener("touchend", ({changedTouches: [end]}) => {
        const across = start ? end.clientX - start.clientX : 0;
        if (start && Math.abs(across) > Math.max(40, Math.abs(end.clientY - start.clientY))) go(at - Math.sign(across));
    });
}

byId("first").onclick = () => go(0);
byId("previous").onclick = () => go(at - 1);
byId("forward").onclick = () => go(at + 1);
byId("last").onclick = () => go(last);
byId("play").onclick = () => {
    play(!player);
    if (player) go(at < last ? at + 1 : 0, true);
};
scrubber.max = `${last}`;
scrubber.oninput = () => go(Number(scrubber.value));
following.onchange = () => {
    listMoments();
    draw();
};
byId("save-position").onclick = () => showPicture(`${frames[at].when}: ${frames[at].title}`, frames[at].detail);
byId("save-result").onclick = () => {
    go(last);
    showPicture(replay.result, replay.reason);
};
byId("picture-close").onclick = () => byId("picture").hidden = true;
addEventListener("keydown", ({key, target}) => {
    if (target !== scrubber && target !== following && (key === "ArrowLeft" || key === "ArrowRight")) go(at + (key === "ArrowLeft" ? -1 : 1));
});
addEventListener("resize", draw);
listenForSwipes();

drawWords(kit);
offerFighters(following, kit.words.follow, frames.slice().reverse().flatMap(castOf).map(({piece}) => piece));
drawCharts();
listMoments();
byId("player").hidden = false;
byId("no-script").hidden = true;
go(0);
