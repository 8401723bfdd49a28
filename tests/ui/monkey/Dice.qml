import QtQuick

// Chance that a seed repeats, which Math.random() is not: the Park-Miller generator.
QtObject {
    id: root

    required property int seed
    readonly property int modulus: 2147483647
    property int state: Math.abs(seed) * 7919 % (modulus - 1) + 1

    // From 0 up to 1.
    function roll(): real {
        root.state = root.state * 48271 % root.modulus;
        return (root.state - 1) / (root.modulus - 1);
    }

    function oneIn(times: int): bool {
        return root.roll() * times < 1;
    }

    function between(least: int, most: int): int {
        return least + Math.floor(root.roll() * (most - least + 1));
    }

    function pick(choices: var): var {
        return choices[root.between(0, choices.length - 1)];
    }

    function pickByWeight(choices: var, weightOf: var): var {
        const weights = choices.map(weightOf);
        let left = root.roll() * weights.reduce((sum, weight) => sum + weight, 0);
        return choices.find((choice, index) => (left -= weights[index]) < 0) ?? choices[choices.length - 1];
    }
}
