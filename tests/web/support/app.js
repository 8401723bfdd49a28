// Lay On in any browser's page. A subclass gives evaluate(), touchAt() and reload().
import assert from "node:assert/strict";
import {setTimeout as pause} from "node:timers/promises";

export {pause};

export const inertTime = 650; // A little over Theme.inertTime.
export const patience = Number(process.env.LAYON_PATIENCE ?? 90) * 1000;

// Gives what `look` gives, once that is something.
export async function until(what, look) {
    for (const end = Date.now() + patience; Date.now() < end; await pause(25)) {
        const found = await look();
        if (found) return found;
    }
    assert.fail(`Waited in vain for ${what}`);
}

export class App {
    #lastTap = 0;

    state() {
        return this.evaluate(() => {
            const {shows, saved} = document.documentElement.dataset;
            return {shows, saved: Number(saved), call: document.getElementById("call")?.textContent};
        });
    }

    async shows(wanted) {
        let state;
        await until(`"${wanted}"`, async () => (state = await this.state().catch(() => ({}))).shows === wanted)
            .catch(error => assert.fail(`${error.message}: it shows "${state.shows}"`));
    }

    saved(count) {
        return until(`${count} saved actions`, async () => (await this.state()).saved === count);
    }

    lookFor(name) {
        return this.evaluate(wanted => window.layon?.find(wanted), name);
    }

    find(name) {
        return until(`the item "${name}"`, () => this.lookFor(name));
    }

    async says(name, words) {
        let text;
        await until(`"${words}" in ${name}`, async () => (text = (await this.lookFor(name))?.text)?.includes(words))
            .catch(error => assert.fail(`${error.message}: ${JSON.stringify(text)}`));
        return text;
    }

    // After two frames, what has been asked for has been laid out.
    drawn() {
        return this.evaluate(() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => done(1)))));
    }

    // Considered taps, each after the inert time that the last one began. A square goes by its name alone.
    async tap(...names) {
        for (const name of names) {
            const item = /^[a-h][1-8]$/.test(name) ? `square-${name}` : name;
            await this.find(item);
            await this.drawn();
            await pause(Math.max(0, this.#lastTap + inertTime - Date.now()));
            await this.touchAt(await this.find(item));
            await this.evaluate(() => new Promise(done => {
                // This waits its turn behind a tap that is being saved.
                const opening = indexedDB.open("layon");
                opening.onerror = () => done(1);
                opening.onsuccess = () => {
                    const turn = opening.result.transaction("records");
                    turn.objectStore("records").count();
                    turn.oncomplete = turn.onabort = () => done(1);
                    opening.result.close();
                };
            })).catch(() => {}); // The tap may have left the page.
            this.rested();
        }
    }

    // The inert time is counted from now.
    rested() {
        this.#lastTap = Date.now();
    }

    // From the home screen to the first move of the practice match.
    async practise() {
        await this.tap("practise", "freePractice");
        await this.shows("field gambit");
        this.rested();
        await this.tap("e2", "d7", "round attacker", "begin");
        await this.shows("field move");
    }
}
