import QtQuick
import LayOn
import LayOnTest

// What is drawn where, as a finger and an eye find it. Rectangles are in the stage's design pixels.
QtObject {
    id: root

    required property Item stage

    // Every visible item from `item` down, in the order painted.
    function itemsOf(item: Item): var {
        return Array.from(ItemTree.all(item));
    }

    function isWithin(item: Item, ancestor: Item): bool {
        return item !== null && (item === ancestor || root.isWithin(item.parent, ancestor));
    }

    function boundsOf(item: Item): rect {
        return item.mapToItem(root.stage, 0, 0, item.width, item.height);
    }

    function overlapOf(one: rect, other: rect): rect {
        const x = Math.max(one.x, other.x);
        const y = Math.max(one.y, other.y);
        return Qt.rect(x, y, Math.max(0, Math.min(one.right, other.right) - x),
                       Math.max(0, Math.min(one.bottom, other.bottom) - y));
    }

    // What the lists and other clipping items round `item` leave of `area`.
    function clipped(item: Item, area: rect): rect {
        let left = area;
        for (let ancestor = item.parent; ancestor; ancestor = ancestor.parent) {
            if (ancestor.clip)
                left = root.overlapOf(left, root.boundsOf(ancestor));
        }
        return left;
    }

    function middleOf(area: rect): point {
        return Qt.point(area.x + area.width / 2, area.y + area.height / 2);
    }

    function holds(area: rect, spot: point): bool {
        return spot.x >= area.x && spot.x < area.right && spot.y >= area.y && spot.y < area.bottom;
    }

    // What a finger there would touch.
    function touchedAt(spot: point): Item {
        return Array.from(ItemTree.touchedAt(root.stage, spot)).pop() ?? null;
    }

    // The drawing that marks a square of a board.
    function markOn(square: Item): string {
        const isThere = mark => mark.x === square.x && mark.y === square.y;
        return Array.from(ItemTree.ofTypes(square.parent.parent, ["SquareMark"])).find(isThere)?.face.drawing ?? "none";
    }

    // The names down to an item, for a failure's message.
    function describe(item: Item): string {
        const names = [];
        for (let ancestor = item; ancestor && ancestor !== root.stage; ancestor = ancestor.parent) {
            if (ancestor.objectName)
                names.unshift(ancestor.objectName);
        }
        const label = item as PlainLabel;
        return `${names.join("/")} (${label ? `"${label.text.slice(0, 60)}"` : String(item).split(/[_(]/)[0]})`;
    }
}
