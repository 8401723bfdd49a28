import QtQuick

// How often each thing of each kind was met.
QtObject {
    id: root

    property var kinds: ({})

    function add(kind: string, thing: string) {
        root.kinds[kind] = root.kinds[kind] ?? {};
        root.kinds[kind][thing] = root.countOf(kind, thing) + 1;
    }

    function countOf(kind: string, thing: string): int {
        return (root.kinds[kind] ?? {})[thing] ?? 0;
    }

    function missing(kind: string, things: var): var {
        return things.filter(thing => root.countOf(kind, thing) === 0);
    }

    function lineOf(kind: string): string {
        const things = Object.keys(root.kinds[kind] ?? {}).sort();
        return `${kind} (${things.length}): ${things.map(thing => `${thing} ${root.countOf(kind, thing)}`).join(", ")}`;
    }
}
