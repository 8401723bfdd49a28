import QtQuick
import LayOn
import LayOnTest
import "support"

RosterTest {
    name: "Roster"

    function test_an_event_is_made_corrected_and_removed() {
        tapAll(["roster", "newEvent", "saveEvent"]);
        verifyText("eventProblem", "needs a name");
        type("eventName", "Aple Fair");
        type("eventDate", "12/09/2026");
        tap("saveEvent");
        verifyText("eventProblem", "year, month and day");
        tapAll(["dayLater", "dayLater"]);
        type("eventPlace", "Owlgate meadow");
        type("eventMarshal", "Inés de Peñaluenga");
        tapAll(["saveEvent", "editEvent"]);
        type("eventName", "Apple Fair");
        tap("saveEvent");
        verifyText("stage", "Owlgate meadow · Marshal in charge: Inés de Peñaluenga");

        restart();
        tap("roster");
        verifyText("event-Apple Fair", "2026-09-13");
        tapAll(["event-Apple Fair", "editEvent", "removeEvent", "eventRemoval-confirm"]);
        verifyText("events", "No events yet");
    }

    function test_a_team_renamed_to_another_can_join_it() {
        makeEvent("Apple Fair");
        importText("Name,Team\nUlf,Heron\nEdda,The Birds");
        tapAll(["eventTab-teams", "team-The Birds"]);
        type("teamName", "heron");
        tap("saveTeam");
        checkLayout();
        tapAll(["joinTeams", "teamJoining-confirm"]);
        verifyText("team-Heron", "People: 2");
        verify(!isShown("team-The Birds"));
    }

    function test_sign_up_details_are_corrected_and_erased() {
        makeEvent("Apple Fair");
        importText("Name,Weapon,Notes\nUlf,axe,bad knee");
        tap("person-Ulf");
        scrollTo("personDetails", "personWeapon");
        type("personWeapon", "spear");
        tapAll(["savePerson", "person-Ulf"]);
        compare([find("personWeapon").text, find("personNotes").text], ["spear", "bad knee"]);
        tapAll(["erasePrivate", "erasure-confirm"]);
        tryVerify(() => textOf("personNotice").includes("erased"), patience);
        tapAll(["savePerson", "person-Ulf"]);
        compare([find("personWeapon").text, find("personNotes").text], ["", ""]);
    }

    function test_teams_have_names_and_colours() {
        makeEvent("Apple Fair");
        importText("Name,Team\nUlf,Heron\nEdda,Badger");
        tapAll(["eventTab-teams", "team-Heron", "teamColour-vert"]);
        type("teamName", "badger");
        tap("saveTeam");
        verifyText("teamSheet", "already has a team");
        type("teamName", "Heronmere");
        tapAll(["saveTeam", "addTeam"]);
        type("teamName", "Ravensgard");
        tapAll(["saveTeam", "team-Badger", "removeTeam", "teamRemoval-confirm"]);
        verifyText("team-Ravensgard", "Azure");

        tap("eventTab-people");
        compare(textOf("person-Ulf"), "Ulf\nHeronmere");
        compare(find("person-Ulf").stripe.colourKey, "vert");
        compare(textOf("person-Edda"), "Edda");
    }

    function test_a_person_is_added_edited_and_taken_off() {
        makeEvent("Apple Fair");
        importText("Name,Team\nEdda,Heron");
        tapAll(["addPerson", "savePerson"]);
        verifyText("personNotice", "needs a society name");
        type("personName", " <b>Ulf</b> ");
        type("personGroup", "Owlgate");
        type("personModernName", "Kit Verrowby");
        tapAll(["personRole-bard", "personTeam-Heron"]);
        scrollTo("personDetails", "personBoast");
        type("personBoast", "I fear no Rook");
        tapAll(["savePerson", "person-<b>Ulf</b>"]);
        compare(find("personBoast").text, "I fear no Rook");
        tap("personSheet-close");
        compare(textOf("person-<b>Ulf</b>"), "<b>Ulf</b>\nHeron · Bard · Owlgate");
        verify(!textOf("stage").includes("Verrowby"));

        tap("person-Edda");
        compare(find("personModernName").text, "");
        tapAll(["personSheet-close", "person-<b>Ulf</b>", "personNoTeam"]);
        verify(!find("personModernName").activeFocus);
        type("personGroup", "");
        tap("savePerson");
        compare(textOf("person-<b>Ulf</b>"), "<b>Ulf</b>\nBard");

        tapAll(["person-<b>Ulf</b>", "signOut"]);
        verify(!isShown("person-<b>Ulf</b>"));
        tapAll(["back", "everyone"]);
        verify(isShown("person-<b>Ulf</b>"));
    }

    function test_people_are_found_blind_to_accents_and_taken_from_earlier_events() {
        makeEvent("Apple Fair");
        importText("Æthelflæd of the Fens\nÉloïse de Brézé\nUlf");
        type("rosterSearch", "BREZE elo");
        compare(textOf("people"), "Éloïse de Brézé");

        tapAll(["back", "back"]);
        makeEvent("Twelfth Night");
        tap("addEarlier");
        doubleTap("earlier-Æthelflæd of the Fens");
        tap("earlierSheet-close");
        compare(textOf("people"), "Æthelflæd of the Fens");
    }

    function test_a_name_is_corrected_once_for_every_match() {
        openRecord('fighter e2 "Ufl Tanner"');
        Screens.reset(Screens.Roster, {});
        tapAll(["everyone", "person-Ufl Tanner"]);
        type("personName", "Ulf Tanner");
        tap("savePerson");
        verify(Harness.savedRecord().includes('fighter e2 "Ulf Tanner"'));
        verify(!Harness.savedRecord().includes("Ufl"));
    }

    function test_someone_entered_twice_is_made_one() {
        makeEvent("Apple Fair");
        importText("Name,Group\nUlf,\nUfl,Owlgate");
        tap("person-Ufl");
        type("personName", "ulf");
        tap("savePerson");
        verifyText("personNotice", "already called Ulf");
        tapAll(["mergePeople", "merging-confirm"]);
        compare(textOf("people"), "Ulf\nOwlgate");
    }

    function test_private_details_are_erased() {
        makeEvent("Apple Fair");
        importText("SCA Name,Legal Name\nUlf,Kit Verrowby");
        tapAll(["person-Ulf", "erasePrivate", "erasure-close"]);
        compare(find("personModernName").text, "Kit Verrowby");
        tapAll(["erasePrivate", "erasure-confirm"]);
        tryVerify(() => !textOf("personNotice").includes("Erasing"), patience);
        verifyText("personNotice", "are erased");
        tapAll(["savePerson", "person-Ulf"]);
        compare(find("personModernName").text, "");
        verify(!Harness.readFile(Harness.pathOf("archive.sqlite")).includes("Verrowby"));
    }

    function test_an_event_lists_its_matches() {
        makeEvent("Apple Fair");
        openRecord('title "First bout"\nevent "Apple Fair" date "2026-09-12"');
        const matchId = Harness.matchId();
        openRecord('title "Elsewhere"');
        Screens.reset(Screens.Roster, {});
        tapAll(["event-Apple Fair", "eventTab-matches"]);
        compare(textOf("matches"), "First bout\nUnfinished · White against Black");
        checkLayout();
        tap("match-First bout");
        compare([Screens.name, Harness.matchId()], ["field", matchId]);
    }

    function test_each_field_stays_above_the_keyboard() {
        makeEvent("Apple Fair");
        resize(1024, 600);
        tap("addPerson");
        app.keyboardHeight = 330;
        for (const detail of ["Name", "Title", "Pronunciation", "Pronouns", "Group", "ModernName"]) {
            const box = find(`person${detail}`);
            verify(box.activeFocus, detail);
            verify(scene.boundsOf(box).bottom <= app.stage.height - Viewport.hiddenBelow, detail);
            keyClick(Qt.Key_Return);
        }
    }

    function test_layout() {
        tap("roster");
        checkLayout();
        tap("newEvent");
        type("eventName", longName);
        type("eventMarshal", "Inés de Peñaluenga");
        checkLayout();
        screenshot("event-new");
        tap("saveEvent");
        preview(Harness.testFile("rosters/clean.csv"));
        storePreview();
        importText(`Name,Team,Group\n${longName},${longName},${longName}`);
        checkLayout();
        screenshot("event");
        resize(800, 1280);
        screenshot("event-portrait");
        resize(1280, 800);

        type("rosterSearch", "gwenhwyfar");
        tap(`person-${longName}`);
        checkLayout();
        screenshot("person");
        tap("erasePrivate");
        checkLayout();
        screenshot("person-erase");
        tapAll(["erasure-close", "signOut", "addEarlier"]);
        checkLayout();
        tapAll(["earlierSheet-close", "eventTab-teams"]);
        checkLayout();
        tap("team-Heron");
        checkLayout();
        screenshot("event-team");
        tapAll(["teamSheet-close", "back"]);
        checkLayout();
    }

    function test_sheets_are_printed_before_the_first_match() {
        makeEvent("Apple Fair");
        tapAll(["eventTab-matches", "eventSheets", "export"]);
        find("exportSheet").exporter.chooseFolder(Harness.urlOf("out"));
        tap("export-badges");
        tryVerify(() => textOf("exportNews") === "Saved: Apple Fair - badges.pdf", patience);
    }

    function test_an_event_leads_to_a_new_match() {
        makeEvent("Apple Fair");
        tap("eventMatch");
        verifyText("stage", "Apple Fair");
        verify(isShown("start"));
    }
}
