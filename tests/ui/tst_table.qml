import QtQuick
import LayOn
import LayOnTest
import "support"

FieldTest {
    name: "Table"

    function sit(game, choices) {
        tap("tableGames");
        scrollTo("gameList", `game-${game}`);
        tapAll([`game-${game}`, ...choices, "start"]);
        compare(Screens.name, "table");
    }

    function at(side, name) {
        return Array.from(ItemTree.named(find(`seat-${side}`), name)).pop();
    }

    function press(side, ...names) {
        names.forEach(name => tapItem(at(side, name)));
    }

    function drag(from, to) {
        const [start, end] = [middleOf(find(`square-${from}`)), middleOf(find(`square-${to}`))];
        skipInertTime();
        touchEvent(app.stage).press(0, app.stage, start.x, start.y).commit();
        for (const part of [0.3, 0.6, 0.9, 1]) {
            touchEvent(app.stage).move(0, app.stage, start.x + part * (end.x - start.x), start.y + part * (end.y - start.y)).commit();
            settle();
        }
        touchEvent(app.stage).release(0, app.stage, end.x, end.y).commit();
        settle();
    }

    function waitForActions(count) {
        tryVerify(() => recorded().length === count, patience);
    }

    function test_two_people_tap_and_drag_to_a_mate() {
        tap("tableGames");
        verify(!isShown("game-sca"));
        checkLayout();
        screenshot("table-games");
        tap("game-chess");
        checkLayout();
        tap("start");
        compare(taps, 3);
        verify(!isShown("hold") && !isShown("marshal"));
        compare([find("seat-white").rotation, find("seat-black").rotation, find("piece-e1").rotation, find("piece-e8").rotation], [0, 180, 0, 180]);
        verifyText("seat-white", "Checkmate the other King.");

        touch(["f2", "f3"]);
        drag("e7", "e5");
        drag("g2", "g5");
        verifyText("seat-white", "g5");
        drag("g2", "g4");
        checkLayout();
        drag("d8", "h4");
        compare(recorded(), ["move f2 f3", "move e7 e5", "move g2 g4", "move d8 h4"]);
        verifyText("moves", "1.\nf3\ne5\n2.\ng4\nQh4#");
        verifyText("seat-black", "Black wins");
        checkLayout();
        press("black", "again");
        compare([Screens.name, recorded()], ["table", []]);
    }

    function test_a_draw_is_offered_and_a_game_resigned() {
        sit("corner", []);
        press("white", "draw");
        verifyText("seat-black", "You are offered a draw.");
        press("black", "playOn");
        verifyText("seat-white", "declined");
        press("black", "draw");
        press("white", "draw");
        verifyLatest(['end draw "By agreement"']);

        press("white", "again");
        press("black", "resign", "playOn", "resign");
        compare(recorded(), []);
        press("black", "resign");
        verifyLatest(['end white "Resignation"']);
    }

    function test_the_chess_clock_pauses_survives_a_restart_and_ends_the_game() {
        sit("chess", ["option-clock-minutes-more", "option-clock-minutes-more", "option-increment-seconds-more"]);
        touch(["e2", "e4"]);
        Harness.pass(20000);
        touch(["e7", "e5"]);
        compare([at("white", "clock").digits, at("black", "clock").digits], ["2:05", "1:45"]);
        touch(["g1"]);
        checkLayout();
        screenshot("table");
        resize(800, 1280);
        screenshot("table-portrait");
        resize(844, 390);
        screenshot("table-low");
        resize(360, 640);
        screenshot("table-phone");
        tap("showMoves");
        verifyText("moves", "e5");
        checkLayout();
        tapAll(["movesSheet-close", "back"]);
        Harness.pass(300000);
        restart();
        compare(Screens.name, "table");
        press("white", "playOn");
        Harness.pass(124000);
        compare(Harness.prompt(), "move");
        Harness.pass(1000);
        tryVerify(() => Harness.prompt() === "over", patience);
        verifyLatest(['end black "Out of time"']);
    }

    function test_a_promotion_and_a_shield_are_asked_of_their_own_player() {
        sit("rpg", []);
        play(["move g1 f3", "move e7 e6", "move f3 e5", "move a7 a6"]);
        touch(["e5"]);
        screenshot("table-rpg");
        touch(["d7"]);
        compare(Harness.prompt(), "shield");
        checkLayout();
        press("black", "take");
        verifyLatest(["move e5 d7", "take"]);

        tap("back");
        sit("chess", []);
        play(["move a2 a4", "move b7 b5", "move a4 b5", "move h7 h6", "move b5 b6", "move h6 h5", "move b6 a7", "move h5 h4"]);
        drag("a7", "b8");
        checkLayout();
        press("white", "move a7 b8 knight");
        verifyLatest(["move a7 b8 knight"]);
    }

    function test_a_whole_game_against_the_computer_by_its_hints() {
        sit("chess", ["players-computer", "side-black", "level-1"]);
        app.page.computer.pause = 0; // qmllint disable type
        waitForActions(1);
        verify(recorded()[0].endsWith(" by computer"));
        verify(Harness.savedRecord().includes("\npractice\n"));
        verify(boundsOf("square-e8").y > boundsOf("square-e1").y);
        compare(find("seat-white").rotation, 0);
        verify(!textOf("seat-black").includes("Hint:"));
        checkLayout();

        touch(["g8", "h6"]);
        waitForActions(3);
        press("black", "takeBack");
        compare(recorded().slice(3), ["undo", "undo"]);

        while (Harness.prompt() !== "over") {
            verify(!textOf("seat-black").includes("Hint:"));
            press("black", "hint");
            tryVerify(() => textOf("seat-black").includes("Hint:"), patience);
            if (recorded().length === 5)
                screenshot("table-computer");
            const leg = Array.from(ItemTree.ofTypes(find("board"), ["ArrowLeg"])).pop().face;
            [leg.from, leg.to].forEach(square => tap(`square-${"abcdefgh"[square % 8]}${1 + Math.floor(square / 8)}`));
            if (app.page.field.question.tiles.count > 0)
                press("black", app.page.field.question.tiles.at(0).key);
            tryVerify(() => Harness.prompt() === "over" || find("seat-black").seat.decides, patience);
            verify(recorded().length < 200);
        }
        verifyText("seat-black", "Black wins");

        press("black", "review");
        tryVerify(() => isShown("chance") && textOf("chance") === "100%", patience);
    }

    // A game against the computer differs each time, and may be lost with no one bad move.
    function test_review_marks_the_worst_move() {
        openRecord("game chess\nmove f2 f3\nmove e7 e5\nmove g2 g4\nmove d8 h4\n");
        tryVerify(() => isShown("swing"), patience);
    }

    function test_the_computer_lays_its_share_of_the_portals() {
        sit("transport", ["players-computer"]);
        checkLayout();
        touch(["a3"]);
        waitForActions(2);
        verify(/^portal [a-h][3-6] by computer$/.test(recorded()[1]));
    }
}
