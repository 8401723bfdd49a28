pragma ComponentBehavior: Bound
import QtQuick
import LayOn
import LayOnTest
import "support"

AppTest {
    id: root

    name: "HandsAndEyes"

    function contrast(one: color, other: color): real {
        const linear = part => part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4;
        const light = colour => 0.2126 * linear(colour.r) + 0.7152 * linear(colour.g) + 0.0722 * linear(colour.b) + 0.05;
        const lights = [one, other].map(colour => light(Qt.color(String(colour))));
        return Math.max(...lights) / Math.min(...lights);
    }

    function test_text_has_its_contrast_by_day_and_night() {
        for (const night of [false, true]) {
            Preferences.night = night;
            for (const text of [Theme.text, Theme.quietText, Theme.alarmText])
                [Theme.card, Theme.ground, Theme.tint].forEach(ground => verify(contrast(text, ground) >= 4.5, `${text} on ${ground}`));
            for (const worn of GameCatalog.liveries) {
                verify(contrast(Theme.textOn(worn), worn.field) >= 4.5, worn.colourKey);
                verify(contrast(Theme.asText(worn), Theme.card) >= 4.5, worn.colourKey);
            }
        }
    }

    function test_the_stage_scales_down_and_gives_spare_room_to_the_screen() {
        resize(1024, 600);
        compare([Viewport.scale, app.stage.height, Theme.leastText * Viewport.scale], [0.75, 800, 12]);
        resize(1600, 1000);
        compare([Viewport.scale, app.stage.width], [1, 1600]);
        resize(600, 1024);
        verify(Viewport.portrait);
        compare(app.stage.width, 800);
    }

    function test_a_double_tap_does_not_reach_the_next_screen() {
        tap("newMatch");
        const spot = middleOf(find("option-victory-first-king"));
        tap("back");
        skipInertTime();
        compare(scene.touchedAt(spot).objectName, "newMatch");

        touchAt(spot);
        touchAt(spot);
        verify(find("option-victory-last-king").selected);
        Harness.pass(600);
        touchAt(spot);
        verify(find("option-victory-first-king").selected);
    }

    function test_a_quick_tap_elsewhere_counts() {
        tap("settings");
        touchAt(middleOf(find("theme-night")));
        verify(Theme.night);
    }

    function test_quick_taps_and_clicks_on_one_button_each_count() {
        tap("newMatch");
        doubleTap("finishBy-more");
        verifyText("finishBy", "15:15");
        mouseDoubleClickSequence(find("finishBy-more"));
        verifyText("finishBy", "15:45");
    }

    function test_a_button_answers_while_a_thumb_rests_on_the_screen() {
        tap("settings");
        skipInertTime();
        const stage = app.stage;
        const spot = middleOf(find("theme-night"));
        const touch = touchEvent(stage);
        touch.press(0, stage, 20, 600).commit();
        touch.stationary(0).press(1, stage, spot.x, spot.y).commit();
        touch.stationary(0).release(1, stage, spot.x, spot.y).commit();
        touch.release(0, stage, 20, 600).commit();
        verify(Theme.night);
    }

    function tabTo(name: string) {
        for (let tabs = 0; tabs < 80 && app.activeFocusItem.objectName !== name; ++tabs)
            keyClick(Qt.Key_Tab);
        compare(app.activeFocusItem.objectName, name);
    }

    function test_a_keyboard_sets_up_a_match() {
        tabTo("newMatch");
        keyClick(Qt.Key_Return);
        tabTo("option-ransoms-more");
        verify(isInSight(app.activeFocusItem));
        keyClick(Qt.Key_Space);
        tabTo("start");
        keyClick(Qt.Key_Return);
        verify(Harness.savedRecord().includes("option ransoms 4"));
    }

    function test_tab_stays_in_a_sheet_and_escape_closes_it_before_the_screen() {
        tapAll(["newMatch", "chooseEvent"]);
        for (const key of [Qt.Key_Tab, Qt.Key_Backtab]) {
            for (let tabs = 0; tabs < 5; ++tabs) {
                keyClick(key);
                settle();
                verify(scene.isWithin(app.activeFocusItem, find("eventChoice")), app.activeFocusItem.objectName);
            }
        }
        keyClick(Qt.Key_Escape);
        verify(!isShown("eventChoice"));
        compare(Screens.name, "setup");
        keyClick(Qt.Key_Escape);
        compare(Screens.name, "home");
    }

    function test_a_text_field_stays_above_the_keyboard() {
        resize(1024, 600);
        tapAll(["newMatch", "title"]);
        app.keyboardHeight = 340;
        const box = find("title");
        verify(box.mapToItem(null, 0, box.height).y <= 260 && box.mapToItem(null, 0, 0).y >= 0);
        app.keyboardHeight = 0;
        compare(app.stage.y, 0);
    }

    function test_a_tap_elsewhere_puts_the_keyboard_away() {
        tapAll(["newMatch", "title", "option-victory-lone-king"]);
        verify(!find("title").activeFocus);
    }

    function test_a_finger_that_slides_off_a_button_does_not_tap_it() {
        tap("settings");
        skipInertTime();
        const stage = app.stage;
        const button = find("theme-night");
        const spot = middleOf(button);
        const touch = touchEvent(stage);
        touch.press(0, stage, spot.x, spot.y).commit();
        verify(button.pressed);
        touch.move(0, stage, spot.x, spot.y + 200).commit();
        tryVerify(() => !button.pressed, patience);
        touch.release(0, stage, spot.x, spot.y + 200).commit();
        verify(!Theme.night);
    }

    function test_a_button_answers_while_a_thumb_rests_on_it() {
        openRecord("option gambit off\n");
        const stage = app.stage;
        const spot = middleOf(find("hold"));
        const touch = touchEvent(stage);
        touch.press(0, stage, spot.x + 150, spot.y).commit();
        touch.stationary(0).press(1, stage, spot.x, spot.y).commit();
        touch.stationary(0).release(1, stage, spot.x, spot.y).commit();
        compare(savedActions(), ["hold"]);
        Harness.pass(3000);
        touch.release(0, stage, spot.x + 150, spot.y).commit();
        compare(savedActions(), ["hold"]);
    }

    Component {
        id: buttons

        ScrollList {
            id: list

            property int clicks: 0

            width: 300
            height: 400
            model: 30
            delegate: BigButton {
                width: 300
                text: "Tap"
                onClicked: ++list.clicks
            }
        }
    }

    function test_dragging_a_list_taps_nothing_in_it() {
        const list = createTemporaryObject(buttons, app.page);
        skipInertTime();
        const touch = touchEvent(list);
        touch.press(0, list, 100, 250).commit();
        for (let y = 230; y >= 110; y -= 20) {
            touch.move(0, list, 100, y).commit();
            wait(20);
        }
        touch.release(0, list, 100, 110).commit();
        verify(list.view.contentY > 0);
        compare(list.clicks, 0);
        verify(Array.from(ItemTree.ofTypes(list, ["Tappable"])).every(button => !button.pressed));
    }

    function test_the_focus_ring_goes_with_the_keyboard() {
        const ringed = () => Array.from(ItemTree.ofTypes(app.stage, ["FocusRing"])).map(ring => ring.parent.objectName);
        compare(ringed(), []);
        tabTo("newMatch");
        compare(ringed(), ["newMatch"]);
        keyClick(Qt.Key_Return);
        settle();
        compare(ringed(), []);
        tabTo("start");
        compare(ringed(), ["start"]);
    }

    function test_a_chosen_button_tells_a_screen_reader_so() {
        const states = names => names.map(name => ItemTree.spokenState(find(name)));
        tap("newMatch");
        const victories = ["option-victory-first-king", "option-victory-last-king"];
        tap(victories[1]);
        compare(states(victories), ["unchecked", "checked"]);
        find(victories[0]).Accessible.pressAction();
        compare(states(victories), ["checked", "unchecked"]);

        tap("step-teams");
        compare(states(["step-match", "step-teams", "start"]), ["unchecked", "checked", ""]);
        tap("white-vert");
        compare(states(["white-azure", "white-vert"]), ["unchecked", "checked"]);

        restart();
        tap("settings");
        compare(states(["theme-day", "theme-night"]), ["checked", "unchecked"]);
        find("theme-night").Accessible.toggleAction();
        compare(states(["theme-day", "theme-night"]), ["unchecked", "checked"]);

        openRecord("option gambit off\n");
        tap("square-e2");
        compare(states(["square-e2", "square-d2"]), ["checked", ""]);
    }

    Component {
        id: faulty

        Sheet {
            anchors.fill: parent
            visible: true

            BigButton {
                height: 40
                text: "Small"
            }

            BigButton {
                y: 200
                text: "Silent"
                selected: true
                Accessible.checkable: false
            }

            BigButton {
                x: 20
                iconName: "plus"
                iconOnly: true
            }

            PlainLabel {
                y: 100
                width: 40
                text: "Far too long"
                maximumLineCount: 1
            }
        }
    }

    function test_the_layout_check_finds_each_kind_of_fault() {
        faulty.createObject(app.page);
        settle();
        const faults = layoutCheck.faults().join("\n");
        for (const fault of ["x 40", "has no accessible name", "overlaps", "is cut short", "does not tell"])
            verify(faults.includes(fault), faults);
    }

    function test_the_stage_keeps_clear_of_system_bars_and_notches() {
        openRecord("option gambit off\n");
        Object.assign(app.unsafe, {left: 60, top: 24, right: 20, bottom: 48});
        settle();
        const used = app.stage.mapToItem(null, 0, 0, app.stage.width, app.stage.height);
        compare([used.left, used.top, used.right, used.bottom].map(Math.round), [60, 24, 1260, 752]);
        tap("hold");
        compare(savedActions(), ["hold"]);
    }

    function test_the_back_key_never_leaves_a_match() {
        openRecord("option gambit off\n");
        tapAll(["square-e2", "marshal"]);
        for (let press = 0; press < 4; ++press)
            keyClick(Qt.Key_Back);
        verify(!isShown("marshalMenu"));
        compare(Screens.name, "field");

        app.closesByBackKey = true;
        app.close();
        verify(app.visible);
    }
}
