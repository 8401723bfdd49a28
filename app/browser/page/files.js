// Files and text on their way in and out: the system's picker, the clipboard, downloads and the share sheet.
import {filesIn, outbox} from "./folder.js";
import {changeStanding, news} from "./news.js";

/** @type {Record<string, string>} */
const types = {pdf: "application/pdf", html: "text/html", csv: "text/csv", png: "image/png"};

export class Files {
    #fs;
    #picker = Object.assign(document.createElement("input"), {type: "file", hidden: true});
    /** @type {File | null} */
    #picked = null;
    /** @type {File[]} The latest few, latest first. */
    #downloaded = [];

    /** @param {import("./layon.js").FileSystem} fs */
    constructor(fs) {
        this.#fs = fs;
        document.body.append(this.#picker);
        this.#picker.onchange = () => {
            this.#picked = this.#picker.files?.[0] ?? null;
            this.#picker.value = "";
            if (this.#picked) news.tell("picked", `/picked/${this.#picked.name}`);
        };
    }

    pick() {
        this.#picker.click();
    }

    // Only a job reads it.
    takePicked() {
        const picked = this.#picked;
        this.#picked = null;
        return picked;
    }

    async paste() {
        try {
            return await navigator.clipboard.readText();
        } catch {
            return "";
        }
    }

    // What the program has saved here in the page, and not in a job.
    download() {
        const files = filesIn(this.#fs, outbox);
        for (const {path} of files) this.#fs.unlink(path);
        this.handOver(files);
    }

    /** @param {import("./folder.js").WholeFile[]} files */
    handOver(files) {
        for (const {path, bytes} of files) {
            const name = path.slice(outbox.length + 1);
            const type = types[name.slice(name.lastIndexOf(".") + 1)] ?? "application/octet-stream";
            this.#downloaded = [new File([bytes], name, {type}), ...this.#downloaded.slice(0, 2)];
            const href = URL.createObjectURL(this.#downloaded[0]);
            Object.assign(document.createElement("a"), {href, download: name}).click();
            setTimeout(() => URL.revokeObjectURL(href), 600_000); // Safari asks first, and reads it only then.
        }
        // Chrome's share sheet takes only some kinds of file, and says so only when it is tried.
        const file = this.#downloaded[0];
        const isKnown = Object.values(types).includes(file?.type ?? "") || navigator.vendor.startsWith("Apple");
        const canShareFiles = Boolean(file && isKnown && navigator.canShare?.({files: [file]}));
        queueMicrotask(() => changeStanding({canShareFiles}));
    }

    /** @param {string} name If the marshal thinks better of it, the file is still in the downloads. */
    share(name) {
        const file = this.#downloaded.find(each => each.name === name);
        if (file) navigator.share({files: [file]}).catch(() => {});
    }

    /**
     * @param {string} fragment
     * @returns {Promise<boolean | null>} Whether it was copied; null if the share sheet has dealt with it.
     */
    async shareLink(fragment) {
        const url = new URL(`./${fragment}`, location.href).href;
        try {
            await navigator.share({url});
            return null;
        } catch (error) {
            if (error instanceof DOMException && error.name === "AbortError") return null;
        }
        try {
            await navigator.clipboard.writeText(url);
            return true;
        } catch {
            return false;
        }
    }
}
