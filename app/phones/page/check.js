// Starts the page, or leaves it saying that the browser is too old. It is written so that any browser can read it.
(function () {
    "use strict";
    var start = document.createElement("script");
    if (!("noModule" in start) || !window.fetch || !window.AbortController || !Object.fromEntries) return;

    var warning = /** @type {HTMLElement} */ (document.getElementById("too-old"));
    warning.hidden = true;
    window.onerror = function () { warning.hidden = false; };
    start.onerror = function () { setTimeout(function () { location.reload(); }, 2000); };
    start.type = "module";
    start.src = "page.js";
    document.head.appendChild(start);
})();
