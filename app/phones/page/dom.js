// Whatever comes from a match goes in as text, never as markup. All these scripts keep to what iOS 13 can run.

/** @type {Map<string, Element>} */
const parsedDrawings = new Map();

/** @param {string} id */
export function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} tag @param {string} className @param {(Node | string)[]} children */
export function element(tag, className, ...children) {
    const made = document.createElement(tag);
    made.className = className;
    made.append(...children);
    return made;
}

/** @param {string} className @param {() => void} onTap @param {(Node | string)[]} children */
export function button(className, onTap, ...children) {
    return Object.assign(element("button", className, ...children), {onclick: onTap});
}

// A name keeps its own direction.
/** @param {string} text */
export function isolated(text) {
    return element("bdi", "", text);
}

// An empty part is hidden, with the section that holds nothing else.
/** @param {string} id @param {(Node | string)[]} children */
export function fill(id, children, {withSection = false} = {}) {
    const part = byId(id);
    part.textContent = "";
    part.append(...children);
    /** @type {HTMLElement} */ (withSection ? part.parentElement : part).hidden = children.length === 0;
}

// It is left alone if it has these already, since it may be open.
/** @param {HTMLSelectElement} list @param {string} prompt @param {Piece[]} pieces */
export function offerFighters(list, prompt, pieces) {
    const names = new Map(pieces.map(piece => [piece.fighter, piece.name]));
    const options = [["", prompt], ...Array.from(names).sort((one, other) => one[1].localeCompare(other[1]))];
    if (list.dataset.offers === JSON.stringify(options)) return;
    list.dataset.offers = JSON.stringify(options);
    list.textContent = "";
    list.append(...options.map(([value, text]) => new Option(text, value)));
}

/** @param {string} name @param {Kit} kit */
export function drawing(name, kit) {
    const svg = parsedDrawings.get(name) || new DOMParser().parseFromString(kit.drawings[name], "image/svg+xml").documentElement;
    for (const title of svg.querySelectorAll("title")) title.remove();
    parsedDrawings.set(name, svg);
    return svg.cloneNode(true);
}

/** @param {string} pattern @param {(string | number)[]} values */
export function worded(pattern, ...values) {
    return pattern.replace(/%(\d)/g, (_, place) => `\u2068${values[place - 1]}\u2069`);
}

/** @param {Kit} kit */
export function drawWords(kit) {
    for (const label of document.querySelectorAll("[data-words]"))
        label.textContent = kit.words[label.getAttribute("data-words") || ""];
    for (const control of document.querySelectorAll("[data-label]"))
        control.setAttribute("aria-label", kit.words[control.getAttribute("data-label") || ""]);
}

/** @param {HTMLElement} part @param {number} least @param {() => boolean} isTooLarge */
export function shrink(part, least, isTooLarge) {
    while (isTooLarge() && parseFloat(getComputedStyle(part).fontSize) > least)
        part.style.fontSize = `${Math.max(least, 0.92 * parseFloat(getComputedStyle(part).fontSize))}px`;
}

// A word that is too long for its line is made smaller, and not broken.
export function keepWordsWhole() {
    const parts = /** @type {HTMLElement[]} */ (Array.from(document.querySelectorAll(".whole")));
    for (const part of parts) part.style.fontSize = "";
    for (const part of parts.filter(each => each.scrollWidth > each.clientWidth))
        shrink(part, 5, () => part.scrollWidth > part.clientWidth);
}
