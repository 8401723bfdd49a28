// Polls the marshal's tablet, and says so when it cannot.
import {byId, drawWords, element, fill, keepWordsWhole} from "./dom.js";
import {Board, drawTeams} from "./draw.js";
import {Script, drawClock, fitCall} from "./herald.js";
import {People} from "./people.js";
import {drawTournament} from "./tournament.js";

const pollInterval = 500;
const patience = 2500;
const views = ["script", "board", "fighter", "leader", "tournament"];

/** @type {{kit: Kit, board: Board, script: Script, people: People} | null} */
let parts = null;
/** @type {{match: Match | null, tournament: Tournament | null}} */
let state = {match: null, tournament: null};
let view = views.find(each => location.pathname.endsWith(`/${each}`)) || "script";
let drawnTournament = "";
let edition = "";
let editionMadeAt = 0;

// It fails with the name of the words that say why.
/** @param {string} path @returns {Promise<{problem: string} | {headers: Headers, json: any}>} */
async function get(path) {
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), patience);
    try {
        const response = await fetch(path, {cache: "no-store", signal: abort.signal});
        if (!response.ok) return {problem: response.status === 404 ? "moved" : "lost"};
        return {headers: response.headers, json: response.status === 204 ? null : await response.json()};
    } catch {
        return {problem: "lost"};
    } finally {
        clearTimeout(timer);
    }
}

/** @param {string} problem */
function showContact(problem) {
    if (byId("contact").textContent !== problem)
        byId("contact").textContent = problem;
    byId("contact").hidden = !problem;
    byId("live").hidden = Boolean(problem);
    document.body.classList.toggle("lost", Boolean(problem));
}

function tick() {
    if (parts && state.match)
        drawClock(state.match.clock, performance.now() - editionMadeAt, parts.kit);
}

function draw() {
    if (!parts) return;
    const {kit, board, script, people} = parts;
    const {match, tournament} = state;
    const shown = view === "tournament" && !tournament ? "script" : view;
    document.body.dataset.view = shown;
    for (const each of views)
        byId(`show-${each}`).setAttribute("aria-pressed", `${each === shown}`);

    if (drawnTournament !== JSON.stringify(tournament))
        drawTournament(tournament);
    drawnTournament = JSON.stringify(tournament);

    byId("idle").hidden = Boolean(match);
    byId("match").hidden = !match;
    document.title = (match && match.title) || "Lay On";
    if (!match) return;

    script.draw(match, shown === "script");
    drawTeams(match.teams, kit);
    fill("rules", match.rules.map(rule => element("li", "", rule)));
    board.draw(match.squares, shown === "fighter" ? people.drawFighter(match) : shown === "leader" ? people.drawLeader(match, board.tapped) : {});
    tick();
    keepWordsWhole();
    fitCall();
}

async function catchUp() {
    const answer = await get(parts ? `state.json?have=${edition}` : "kit.json");
    if ("problem" in answer) return parts && showContact(parts.kit.words[answer.problem]);
    if (!parts) {
        const kit = answer.json;
        drawWords(kit);
        parts = {kit, board: new Board(kit, draw), script: new Script(kit, draw), people: new People(kit, draw)};
        document.body.classList.add("started");
        return catchUp();
    }

    showContact("");
    edition = answer.headers.get("Edition") || "";
    editionMadeAt = performance.now() - Number(answer.headers.get("Edition-Age"));
    const hadOffer = !byId("offer").hidden;
    byId("offer").hidden = !answer.headers.has("Replay");
    state = answer.json || state;
    if (answer.json || hadOffer === byId("offer").hidden) draw();
    byId("too-old").hidden = true;
}

// A failure to draw is the browser's, and not the network's.
async function poll() {
    await catchUp().catch(() => {
        edition = "";
        byId("too-old").hidden = false;
    });
    setTimeout(poll, pollInterval);
}

for (const each of views) {
    byId(`show-${each}`).onclick = () => {
        view = each;
        history.replaceState(null, "", view);
        draw();
    };
}
addEventListener("resize", draw);
setInterval(tick, 200);
poll();
