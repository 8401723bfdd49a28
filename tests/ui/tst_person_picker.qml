import QtQuick
import LayOn
import "support"

RosterTest {
    id: root

    property var picks: []

    name: "PersonPicker"

    Component {
        id: panel

        Sheet {
            width: 380
            height: 700
            visible: true

            PersonPicker {
                anchors.fill: parent
                onPicked: (name, personId) => root.picks.push([name, personId !== ""])
            }
        }
    }

    // Over an event whose roster is the sheet, after an earlier event with Ketil.
    function showPicker(sheet: string): PersonPicker {
        makeEvent("Twelfth Night");
        importText("Ketil Ox-Foot");
        tapAll(["back", "back"]);
        makeEvent("Apple Fair");
        importText(sheet);
        picks = [];
        panel.createObject(app.stage);
        const picker = find("picker") as PersonPicker;
        picker.occasionId = (app.page as OccasionScreen).occasionId;
        return picker;
    }

    function test_its_team_comes_first_and_the_placed_last() {
        const picker = showPicker("Name,Team\nAvice,Heron\nEdda,Badger\nUlf,Heron");
        picker.team = "Heron";
        picker.placed = {"Avice": "Heron · Bishop f1"};
        compare(textOf("picker-list").split("\n"),
                ["Free in this team · 1", "Ulf", "Heron", "Free to play · 1", "Edda", "Badger",
                 "Already placed · 1", "Avice", "Heron · Bishop f1"]);
        tap("picker-Edda");
        compare(picks, [["Edda", true]]);
        verifyText("person-Edda", "Badger");
    }

    function test_a_search_finds_earlier_people_and_signs_them_in() {
        showPicker("Éloïse de Brézé");
        type("picker-search", "eloise");
        verify(isShown("picker-Éloïse de Brézé"));
        type("picker-search", "ox-f");
        verifyText("picker-list", "From earlier events");
        tap("picker-Ketil Ox-Foot");
        compare(picks, [["Ketil Ox-Foot", true]]);
        verifyText("picker-list", "Free to play · 2");
    }

    function test_a_late_arrival_signs_in_once() {
        showPicker("Edda").team = "Heron";
        for (const typed of ["Wat Tanner", "WAT  tanner"]) {
            type("picker-search", typed);
            tapAll(["picker-new", "picker-signIn"]);
        }
        compare(picks, [["Wat Tanner", true], ["Wat Tanner", true]]);
        verifyText("picker-list", "Free in this team · 1");
    }

    function test_a_practice_match_stores_no_one() {
        showPicker("Edda").remembers = false;
        type("picker-search", "Wat");
        tapAll(["picker-new", "picker-signIn"]);
        compare(picks, [["Wat", false]]);
        verify(!isShown("picker-Wat"));
    }

    function test_layout() {
        showPicker(`Name,Group,Phonetic\n${longName},${longName},\nUlf,Owlgate,OOLF\nEdda,,`);
        checkLayout();
        screenshot("picker");
        tap("picker-new");
        checkLayout();
    }
}
