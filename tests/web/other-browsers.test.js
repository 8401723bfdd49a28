// Firefox and WebKitGTK, through WebDriver and with a mouse: a combat, a reload, and the match still there.
import assert from "node:assert/strict";
import {spawn} from "node:child_process";
import {once} from "node:events";
import {mkdirSync, writeFileSync} from "node:fs";
import {createServer} from "node:net";
import {join} from "node:path";
import {test} from "node:test";

import {App, until} from "./support/app.js";
import {newFolder, root, Site} from "./support/site.js";

async function freePort() {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const {port} = server.address();
    await once(server.close(), "close");
    return port;
}

class Driven extends App {
    async start(driver, capabilities) {
        const port = await freePort();
        const home = newFolder();
        const env = {...process.env, HOME: home, XDG_RUNTIME_DIR: home, TMPDIR: home, LIBGL_ALWAYS_SOFTWARE: "1"};
        this.driver = spawn(driver, [`--port=${port}`], {env, detached: true, stdio: "ignore"});
        this.address = `http://127.0.0.1:${port}`;
        await until(driver, () => fetch(`${this.address}/status`).catch(() => null));
        const session = await this.ask("/session", {capabilities: {alwaysMatch: capabilities}});
        this.address += `/session/${session.sessionId}`;
        console.log(session.capabilities.browserName, session.capabilities.browserVersion);
    }

    stop() {
        process.kill(-this.driver.pid, "SIGKILL");
    }

    async ask(path, body) {
        const headers = {"Content-Type": "application/json"};
        const response = await fetch(this.address + path, body && {method: "POST", headers, body: JSON.stringify(body)});
        const {value} = await response.json();
        assert.ok(response.ok, value?.message);
        return value;
    }

    evaluate(work, value = null) {
        const script = `const [value, done] = arguments; Promise.resolve((${work})(value)).then(done);`;
        return this.ask("/execute/async", {script, args: [value]});
    }

    touchAt({x, y}) {
        const actions = [{type: "pointerMove", x: Math.round(x), y: Math.round(y)},
                         {type: "pointerDown", button: 0}, {type: "pointerUp", button: 0}];
        return this.ask("/actions", {actions: [{type: "pointer", id: "mouse", actions}]});
    }
}

const browsers = {
    Firefox: ["geckodriver", {"moz:firefoxOptions": {binary: "/usr/bin/firefox-esr", prefs: {"webgl.force-enabled": true}}}],
    WebKitGTK: ["WebKitWebDriver", {}],
};

for (const [name, [driver, capabilities]] of Object.entries(browsers)) {
    test(`${name}: a combat, a reload, and the match is still there`, async () => {
        const site = await Site.start();
        const app = new Driven();
        const screenshot = async () => {
            mkdirSync(join(root, "build-web/screenshots"), {recursive: true});
            writeFileSync(join(root, `build-web/screenshots/${name}.png`), await app.ask("/screenshot"), "base64");
        };
        try {
            await app.start(driver, capabilities);
            await app.ask("/url", {url: site.url});
            await app.shows("home");
            await app.practise();
            await app.tap("d2", "d4", "e7", "e5", "d4", "e5", "layon", "round attacker");
            await app.shows("field return");
            const before = await app.state();
            assert.equal(before.saved, 9);

            await app.ask("/refresh", {});
            await app.shows("field return");
            assert.deepEqual(await app.state(), before);
            await screenshot();

            // Long work has a worker there too.
            await app.tap("resume", "marshal", "marshal-home", "practise", "watch", "allFigures");
            await app.says("stage", "Heronmere");
            await app.find("figureList");
        } catch (error) {
            await screenshot().catch(() => {});
            throw error;
        } finally {
            app.stop();
            site.stop();
        }
    });
}
