import QtQuick
import LayOn
import LayOnTest

// Finds what a gloved hand or a sunlit eye would: small, nameless or overlapping targets, and small or cut-off text.
QtObject {
    id: root

    required property Scene scene
    // Rounding, and the room that a font leaves round its letters.
    readonly property real slack: 1.5

    function faults(): var {
        const items = root.uncovered(ItemTree.ofTypes(root.scene.stage, ["Tappable", "Blocker", "PlainLabel", "QQuickTextInput"]));
        const targets = items.filter(item => item instanceof Tappable || item instanceof TextInput);
        const labels = items.filter(item => item instanceof PlainLabel && item.text !== "");
        const found = [];
        const note = (item, fault) => fault && found.push(`${root.scene.describe(item)} ${fault}`);
        targets.forEach(target => note(target, root.faultOfTarget(target)));
        labels.forEach(label => note(label, root.faultOfLabel(label)));
        return found.concat(root.overlaps(targets, root.scene.boundsOf), root.overlaps(labels, root.inkOf));
    }

    // Leaves out what is scrolled away, or under a sheet.
    function uncovered(items: var): var {
        const covers = items.filter(item => item instanceof Blocker && !(item instanceof TapGuard))
                            .map(item => ({order: items.indexOf(item), area: root.scene.boundsOf(item)}));
        return items.filter((item, order) => {
            const seen = root.scene.clipped(item, root.scene.boundsOf(item));
            const isUnder = cover => cover.order > order && root.meet(cover.area, seen);
            return seen.width > 0 && seen.height > 0 && !covers.some(isUnder);
        });
    }

    function faultOfTarget(target: Item): string {
        // On the smallest tablet, 42 pixels are 7 mm.
        const isPhonesSquare = Viewport.compact && target.objectName.startsWith("square-");
        const size = target.mapToItem(null, 0, 0, target.width, target.height);
        const least = Viewport.compact ? 44 : Math.max(42, Theme.target * Viewport.scale) - root.slack;
        if (Math.min(size.width, size.height) < least && !isPhonesSquare)
            return `is only ${Math.round(size.width)} x ${Math.round(size.height)}`;
        if (!target.Accessible.name)
            return "has no accessible name";
        if ((target as Tappable)?.selected && !(target.Accessible.checkable && target.Accessible.checked))
            return "is chosen, but does not tell a screen reader";
        return root.leaves(root.scene.clipped(target, root.scene.boundsOf(target)), root.scene.stage) ? "is off the screen" : "";
    }

    function faultOfLabel(label: PlainLabel): string {
        const pixels = label.mapToItem(null, 0, 0, 0, label.fontInfo.pixelSize).height;
        if (pixels < 11.99 || label.fontInfo.pixelSize < Theme.leastText)
            return `is only ${pixels} px`;
        if (label.truncated && !(label instanceof NameLabel))
            return "is cut short";
        if (label.contentWidth > label.width + root.slack)
            return "is wider than its place";
        let holder = label.parent;
        while (holder !== root.scene.stage && !(holder instanceof Tappable || holder instanceof Card))
            holder = holder.parent;
        return root.leaves(root.scene.clipped(label, root.inkOf(label)), holder) ? "spills out" : "";
    }

    // Where its letters are, without the room above and below a line.
    function inkOf(label: PlainLabel): rect {
        const line = label.contentHeight / Math.max(1, label.lineCount) / label.lineHeight;
        const height = label.contentHeight + (1 - label.lineHeight) * line; // Qt counts the last line as a spaced one.
        const spareWidth = label.width - label.leftPadding - label.rightPadding - label.contentWidth;
        const spareHeight = label.height - label.topPadding - label.bottomPadding - height;
        const x = label.leftPadding + root.shareBefore(label.effectiveHorizontalAlignment) * spareWidth;
        const y = label.topPadding + root.shareBefore(label.verticalAlignment) * spareHeight;
        return label.mapToItem(root.scene.stage, x, y + line / 5, label.contentWidth, height - 2 * line / 5);
    }

    // How much of a label's spare room goes before its words.
    function shareBefore(alignment: int): real {
        return alignment & Qt.AlignCenter ? 0.5 : alignment & (Qt.AlignRight | Qt.AlignBottom) ? 1 : 0;
    }

    function leaves(area: rect, holder: Item): bool {
        const inside = root.scene.overlapOf(area, root.scene.boundsOf(holder));
        const isSeen = area.width > 0 && area.height > 0;
        return isSeen && (inside.width < area.width - root.slack || inside.height < area.height - root.slack);
    }

    function meet(one: rect, other: rect): bool {
        return Math.min(one.bottom, other.bottom) - Math.max(one.y, other.y) > root.slack
            && Math.min(one.right, other.right) - Math.max(one.x, other.x) > root.slack;
    }

    function overlaps(items: var, areaOf: var): var {
        const areas = items.map(item => root.scene.clipped(item, areaOf(item)));
        const found = [];
        for (let one = 0; one < items.length; ++one) {
            for (let other = one + 1; other < items.length; ++other) {
                if (root.meet(areas[one], areas[other]) && !root.scene.isWithin(items[other], items[one]))
                    found.push(`${root.scene.describe(items[one])} overlaps ${root.scene.describe(items[other])}`);
            }
        }
        return found;
    }
}
