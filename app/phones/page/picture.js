// A picture to post: the board as the page has drawn it, between a heading and a foot.
import {byId} from "./dom.js";

/** @param {SVGElement} svg @returns {Promise<HTMLImageElement>} */
function imageOf(svg) {
    const source = new XMLSerializer().serializeToString(svg).replace(/currentColor/g, getComputedStyle(svg).color);
    return new Promise((resolve, reject) => {
        const image = Object.assign(new Image(), {onload: () => resolve(image), onerror: reject});
        image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
    });
}

/** @param {string} heading @param {string} detail @param {string} foot @returns {Promise<string>} A PNG's data URL. */
export async function pictureOfBoard(heading, detail, foot) {
    const canvas = Object.assign(document.createElement("canvas"), {width: 1080, height: 1350});
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    /** @param {string} paint @param {[number, number, number, number]} box */
    const paintBox = (paint, box) => Object.assign(pen, {fillStyle: paint}).fillRect(...box);
    /** @param {string} text @param {string} font @param {string} paint @param {[number, number, number, number]} box */
    const write = (text, font, paint, [left, top, width, height]) =>
        Object.assign(pen, {font, fillStyle: paint, textAlign: "center", textBaseline: "middle"}).fillText(text, left + width / 2, top + height / 2, width);

    paintBox("#FFFDF7", [0, 0, 1080, 1350]);
    paintBox("#14171F", [0, 0, 1080, 200]);
    paintBox("#14171F", [34, 234, 1012, 1012]);
    write(heading, "bold 64px Georgia, serif", "#FFC629", [40, 30, 1000, 90]);
    write(detail, "32px system-ui, sans-serif", "#FFFBF0", [40, 120, 1000, 60]);
    write(foot, "bold 38px Georgia, serif", "#14171F", [40, 1260, 1000, 76]);

    const corner = byId("board").children[0].getBoundingClientRect();
    const scale = 125 / corner.width;
    /** @param {Element} part @returns {[number, number, number, number]} */
    const boxOf = part => {
        const box = part.getBoundingClientRect();
        return [40 + scale * (box.left - corner.left), 240 + scale * (box.top - corner.top), scale * box.width, scale * box.height];
    };
    for (const square of byId("board").children)
        paintBox(getComputedStyle(square).backgroundColor, boxOf(square));
    for (const part of byId("board").querySelectorAll(".rank, .file, .portal, .tag, .badge span, :not(.heading) > svg")) {
        const style = getComputedStyle(part);
        if (part instanceof SVGElement)
            pen.drawImage(await imageOf(part), ...boxOf(part));
        else
            write(part.textContent || "", `bold ${scale * parseFloat(style.fontSize)}px ${style.fontFamily}`, style.color, boxOf(part));
    }
    return canvas.toDataURL("image/png");
}
