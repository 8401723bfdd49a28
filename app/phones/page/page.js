// Polls the marshal's tablet, and says so when it cannot.
import {drawClock, drawMatch, drawWords} from "./draw.js";
import {drawTournament} from "./tournament.js";

const pollInterval = 500;
const patience = 2500;
const leastScale = 0.6;
const mostScale = 2;
const views = ["script", "board", "tournament"];

let kit = null;
let match = null;
let drawnTournament = "";
let edition = "";
let editionMadeAt = 0;
let textScale = 1;

const byId = id => document.getElementById(id);

// Gives the response and its JSON, if it has any.
async function get(path) {
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), patience);
    try {
        const response = await fetch(path, {cache: "no-store", signal: abort.signal});
        if (!response.ok)
            throw Object.assign(new Error(response.statusText), {status: response.status});
        return {headers: response.headers, json: response.status === 204 ? null : await response.json()};
    } finally {
        clearTimeout(timer);
    }
}

function showContact(problem) {
    if (byId("contact").textContent !== problem)
        byId("contact").textContent = problem;
    byId("contact").hidden = !problem;
    byId("live").hidden = Boolean(problem);
    document.body.classList.toggle("lost", Boolean(problem));
}

async function catchUp() {
    if (!kit) {
        kit = (await get("kit.json")).json;
        drawWords(kit);
    }
    const {headers, json} = await get(`state.json?have=${edition}`);
    editionMadeAt = performance.now() - Number(headers.get("Edition-Age"));
    if (json) {
        match = json.match;
        drawMatch(match, kit);
        tick();
        if (drawnTournament !== JSON.stringify(json.tournament))
            drawTournament(json.tournament);
        drawnTournament = JSON.stringify(json.tournament);
    }
    edition = headers.get("Edition");
}

async function poll() {
    try {
        await catchUp();
        showContact("");
    } catch (error) {
        if (kit)
            showContact(error.status === 404 ? kit.words.moved : kit.words.lost);
    }
    setTimeout(poll, pollInterval);
}

function tick() {
    if (match)
        drawClock(match.clock, performance.now() - editionMadeAt, kit);
}

function showView(view) {
    document.body.dataset.view = view;
    history.replaceState(null, "", view);
    for (const each of views)
        byId(`show-${each}`).setAttribute("aria-pressed", each === view);
}

function scaleText(by) {
    textScale = Math.min(mostScale, Math.max(leastScale, textScale + by));
    document.body.style.setProperty("--scale", textScale);
}

for (const view of views)
    byId(`show-${view}`).onclick = () => showView(view);
byId("smaller").onclick = () => scaleText(-0.2);
byId("larger").onclick = () => scaleText(0.2);
showView(views.find(view => location.pathname.endsWith(`/${view}`)) ?? "script");
setInterval(tick, 200);
poll();
