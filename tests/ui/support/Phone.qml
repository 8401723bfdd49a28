import QtQuick
import LayOnTest

// A browser of 360 by 640, worked by touch.
Browser {
    id: root

    required property AppTest test

    function part(selector: string): string {
        return `document.querySelector(${JSON.stringify(selector)})`;
    }

    function shownIn(id: string): string {
        return evaluate(`(part => part.checkVisibility() ? part.innerText : "")(${part("#" + id)})`).replace(/[\u2068\u2069]/g, "");
    }

    function waitFor(id: string, text: string) {
        test.tryVerify(() => shownIn(id).includes(text), 2 * test.patience, `"${text}" is not in #${id}`);
    }

    function count(selector: string): int {
        return evaluate(`document.querySelectorAll(${JSON.stringify(selector)}).length`);
    }

    // From that share of the way across it, and with `by`, dragged so many pixels sideways.
    function touch(selector: string, across: real, by: int) {
        const box = evaluate(`(part => (part.scrollIntoView({block: "nearest"}), part.getBoundingClientRect().toJSON()))(${part(selector)})`);
        const at = shift => [{x: box.left + across * box.width + shift, y: box.top + box.height / 2}];
        test.verify(box.width > 0, `${selector} is not shown`);
        send("Input.dispatchTouchEvent", {type: "touchStart", touchPoints: at(0)});
        if (by !== 0) {
            send("Input.dispatchTouchEvent", {type: "touchMove", touchPoints: at(by)});
            test.wait(200);  // Or it is a fling, which the next tap would only stop.
        }
        send("Input.dispatchTouchEvent", {type: "touchEnd", touchPoints: []});
    }

    function tap(selector: string) {
        touch(selector, 0.5, 0);
    }

    // A list opens in a picker of the phone's own, which no page can reach.
    function pick(id: string, name: string) {
        evaluate(`(list => {
            list.value = Array.from(list.options).find(each => each.text === ${JSON.stringify(name)}).value;
            list.dispatchEvent(new Event("change"));
        })(${part("#" + id)})`);
    }

    function isInSight(id: string): bool {
        return evaluate(`(box => box.height > 0 && box.top + scrollY >= 0 && box.bottom + scrollY <= 640)(${part("#" + id)}.getBoundingClientRect())`);
    }

    // Nothing is wider than the phone, no word is on two lines, and no name has become markup.
    function check(screenshot: string) {
        evaluate("scrollTo(0, 0)");
        saveScreenshot(screenshot);
        test.compare(evaluate("document.documentElement.scrollWidth"), 360);
        test.compare(count("img:not([src^='data:']):not(#picture-image), u, b b, b i"), 0);
        test.compare(evaluate(`(() => {
            const broken = [];
            const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
            while (texts.nextNode()) {
                for (const word of texts.currentNode.parentElement.checkVisibility() ? texts.currentNode.data.matchAll(/\\p{L}+/gu) : []) {
                    const range = document.createRange();
                    range.setStart(texts.currentNode, word.index);
                    range.setEnd(texts.currentNode, word.index + word[0].length);
                    if (new Set(Array.from(range.getClientRects(), box => Math.round(box.bottom))).size > 1) broken.push(word[0]);
                }
            }
            return broken.join();
        })()`), "");
    }
}
