import QtQuick
import LayOn
import LayOnTest
import "monkey"
import "support"

// Random taps on the whole app. LAYON_MONKEY_TAPS and LAYON_MONKEY_SEED say how many, and which.
AppTest {
    id: root
    name: "Monkey"

    readonly property int wantedTaps: cage.numberFromEnvironment("LAYON_MONKEY_TAPS", 400)
    // From this many on, it must have been everywhere.
    readonly property int fullCount: 10000

    readonly property Cage cage: Cage {}
    readonly property Dice dice: Dice {
        seed: root.cage.numberFromEnvironment("LAYON_MONKEY_SEED", 1)
    }
    readonly property Monkey monkey: Monkey {
        test: root
        dice: root.dice
        cage: root.cage
    }
    readonly property Mischief mischief: Mischief {
        monkey: root.monkey
    }
    readonly property Trials trials: Trials {
        monkey: root.monkey
    }

    // A drill takes only the one right tap.
    function isInPlay(): bool {
        return Screens.name === "field" && Harness.prompt() !== "over" && !(app.page as FieldScreen).coach.active;
    }

    function wander(taps: int) {
        for (const last = monkey.randomTaps + taps; monkey.randomTaps < last;) {
            if (dice.oneIn(8))
                mischief.strike();
            if (mischief.isDiskBroken && dice.oneIn(20))
                mischief.setDiskBroken(false);
            mischief.followKeyboard();
            skipInertTime();
            const targets = monkey.targets();
            trials.verifyWayOut(targets);
            if (targets.length > 0)
                monkey.tapSomething(targets);
            verify(!Harness.hasFailed(), "A warning was printed");
        }
        mischief.setDiskBroken(false);
    }

    function playOn(questions: int) {
        for (let asked = 0; asked < questions && isInPlay(); ++asked)
            trials.answerQuestion();
        if (Screens.name === "field")
            trials.verifyFieldIsSaved();
    }

    function relaunch(what: string, file: string) {
        monkey.note(`${what} ${file}`);
        monkey.tally.add("mischief", what);
        quit();
        Harness.pass(1000 * dice.pick([2, 60, 3600]));
        if (dice.oneIn(3))
            Harness.reboot();
        launch(file);
    }

    function damageArchive() {
        openRecord('layon 1\n');
        play(['end draw "Rain"']);
        quit();
        Harness.writeFile("archive.sqlite", "Garbled");
        relaunch("damaged archive", "");
    }

    // The monkey would seldom choose a game and start it, or play one to its late questions, so it is set down there.
    function beginGame() {
        const games = Array.from(GameCatalog.names);
        const game = games.reduce((least, each) => monkey.tally.countOf("games", each) < monkey.tally.countOf("games", least) ? each : least);
        trials.walkHome();
        monkey.note(`begin ${game}`);
        tapAll(["newMatch", "startAfresh", "chooseGame"]);
        scrollTo("gameList", `game-${game}`);
        tapAll([`game-${game}`, "start"]);
    }

    function beginCase() {
        const cases = Array.from(cage.filesIn(dice.pick(["cases/sca", "cases/sca", "cases/table"]), "*.layon"));
        const lines = Harness.readFile(dice.pick(cases)).split("\n");
        const record = lines.slice(0, dice.between(Math.ceil(lines.length / 2), lines.length)).join("\n");
        relaunch("restart on a record", Harness.writeFile("case.layon", record));
    }

    function beginAtStandings() {
        openRecord(Harness.readFile("records/worked.layon"));
        tapAll(["back", "archive", "standings-Harvest Tourney"]);
    }

    // The sign-in, the incidents and the tournament all lie behind an event.
    function beginAtEvent() {
        const entrants = Array.of("Heron", "Raven", "Marsh").map(team => `entrant "${team}" "${team}"`).join("\n");
        const format = dice.pick(["round-robin", "double-elimination"]);
        const file = `tournament 1\nid "${format}"\nevent "Fair" id "fair"\nformat ${format} teams\nfields 2\n${entrants}\nmatches\n`;
        relaunch("restart on a tournament", Harness.writeFile("cup.layon", file));
        const tapsOn = screen => monkey.tally.countOf("screens", Screens.nameOf(screen));
        const least = Array.of(Screens.Tournament, Screens.Draw, Screens.SignIn, Screens.Incidents).sort((one, other) => tapsOn(one) - tapsOn(other))[0];
        if (least !== Screens.Tournament)
            Screens.open(least, {occasionId: "fair"});
    }

    function beginAtHome() {
        trials.walkHome();
        monkey.tap(dice.pick(monkey.targets().filter(target => ["roster", "archive", "newMatch", "practise", "tableGames"].includes(target.name))));
    }

    function roam() {
        const beginnings = [
            {weight: 8, act: beginAtHome},
            {weight: 4, act: beginGame},
            {weight: 3, act: beginCase},
            {weight: 4, act: beginAtEvent},
            {weight: 2, act: () => relaunch("restart", "")},
            {weight: 3, act: () => {}}
        ];
        wander(10);
        beginAtStandings();
        wander(20);
        damageArchive();
        wander(10);
        while (monkey.randomTaps < wantedTaps) {
            dice.pickByWeight(beginnings, each => each.weight).act();
            playOn(dice.between(0, 12));
            wander(dice.between(10, 80));
            playOn(1);
        }
        relaunch("restart", "");
        playOn(0);
        trials.walkHome();
        trials.verifyArchive();
    }

    function verifyReach() {
        const screens = Array.from(cage.filesIn(":/qt/qml/LayOn", "*Screen.qml")).map(path => path.match(/(\w)(\w*)Screen.qml$/))
                             .map(parts => Screens.nameOf(Screens[parts[1] + parts[2]]));
        verify(screens.includes("home"));
        // That one is only a browser's second window.
        compare(monkey.tally.missing("screens", screens), ["herald"], "Screens never tapped");
        compare(monkey.tally.missing("games", Array.from(GameCatalog.names)), [], "Games never tapped");
    }

    function test_a_screen_with_no_way_out_is_seen_to_be_a_dead_end() {
        tap("settings");
        compare(trials.wayOut(monkey.targets()).name, "back");
        find("back").visible = false;
        verify(monkey.targets().length > 0);
        compare(trials.wayOut(monkey.targets()), undefined);
    }

    function test_exports_and_outside_programs_stay_in_the_cage() {
        tapAll(["practise", "watch", "export", "export-html"]);
        monkey.waitForApp();
        tap("openExport");
        compare(Array.from(cage.opened).map(url => url.startsWith(`file://${cage.home}/`)), [true]);

        tap("chooseFolder");
        find("filePicker").choose(Harness.urlOf("exports"));
        verify(!isShown("filePicker"));
        verifyText("exportFolder", Harness.pathOf("exports"));
    }

    function test_random_taps_meet_no_crash_warning_or_dead_end() {
        console.info(`Seed ${dice.seed}`);
        try {
            roam();
        } catch (failure) {
            console.info(`Seed ${dice.seed} failed at tap ${monkey.randomTaps}, after:\n${monkey.trail.join("\n")}`);
            screenshot("monkey-failure");
            throw failure;
        }
        console.info(`${monkey.randomTaps} random taps, on ${Object.keys(monkey.tally.kinds.targets).length} different targets`);
        for (const kind of ["screens", "games", "prompts", "sheets", "mischief", "trials"])
            console.info(monkey.tally.lineOf(kind));
        if (wantedTaps >= fullCount)
            verifyReach();
    }
}
