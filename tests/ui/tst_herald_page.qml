import QtQuick
import LayOn
import LayOnTest
import "support"

// The phones' page in a real browser.
FieldTest {
    id: root

    readonly property HeraldHarness herald: HeraldHarness {}
    readonly property Phone phone: Phone {
        test: root
    }
    readonly property string hostile: "<b>Bran</b><img src=x onerror=alert(1)>"
    readonly property string arabic: "زينب بنت سعد"
    readonly property string lengthy: "Gwenllianferchmareduddapllywelyn the Red"
    readonly property string cast: `
        fighter e2 "${hostile}"
        fighter d7 "${arabic}"
        fighter a1 "${lengthy}"
        fighter e1 "Marguerite du Lac"
        person "${arabic}" group "<u>Shire</u>" boast "<u>None</u> has felled me" modern "Secret Name"`
    readonly property string setup: `
        option gambit off
        team black "</script><i>Ravens"
        fighter e2 "${hostile}"
        person "${hostile}" say "<u>BRAN</u>" modern "Secret Name"`

    function scanCode() {
        let url = "";
        tryVerify(() => (url = herald.scan(app)) !== "", patience);
        compare(url, HeraldPhones.scriptUrls[0]);
        phone.open(url);
    }

    function join(view: string) {
        HeraldPhones.switchOn(true);
        phone.open(HeraldPhones.boardUrls[0]);
        phone.waitFor("live", "Live");
        phone.tap(`#show-${view}`);
    }

    name: "HeraldPage"

    function test_a_phone_scans_the_code_and_follows_the_marshals_taps() {
        begin(setup, []);
        tapAll(["herald", "phones-on"]);
        scanCode();
        phone.waitFor("cry", "Ysolde the Patient, your move!");
        phone.waitFor("ceremony", "Introductions");

        touch(["heraldMenu-close", "e2", "e4"]);
        play(['note private "Secret note"']);
        phone.waitFor("cry", `${hostile} [<u>BRAN</u>] moves to e4.`);
        phone.waitFor("teams", "</script><i>Ravens");
        compare(phone.evaluate('document.querySelector("[data-square=e4] .piece").title'), `e4: ${hostile}`);
        compare(phone.evaluate('document.querySelectorAll("img, i, u, b b").length'), 0);
        verify(!phone.evaluate("document.documentElement.outerHTML").includes("Secret"));
        verify(phone.evaluate('performance.getEntriesByType("resource").every(got => got.name.startsWith(location.origin))'));

        const digits = phone.shownIn("digits");
        tryVerify(() => /^1:\d\d$/.test(phone.shownIn("digits")) && phone.shownIn("digits") !== digits, 6 * patience);
        tap("hold");
        phone.waitFor("clock", "Hold");
        phone.waitFor("digits", "2:00");

        phone.evaluate('document.getElementById("show-board").click()');
        phone.waitFor("brief", "HOLD!");
        compare(phone.shownIn("cry"), "");
    }

    function test_the_crowd_sees_who_is_who() {
        begin(cast + "\noption gambit off", ["move e2 e4", "move d7 d5", "move e4 d5", "layon", "round defender", "resume"]);
        join("board");
        compare(phone.evaluate(`${phone.part("[data-square=e1] .tag")}.textContent`), "Marguerite");
        phone.tap("[data-square=d5]");
        phone.waitFor("about", `${arabic}\n\nPawn · Ravensgard · d5`);
        verify(phone.evaluate(`${phone.part("#about")}.getBoundingClientRect().bottom <= 640`));
        phone.waitFor("teams", hostile);
        phone.waitFor("before", "d5");
        phone.waitFor("rules", "fight");
        phone.check("phone-board");
        phone.tap("#turn");
        compare(phone.evaluate(`${phone.part(".square")}.dataset.square`), "h1");

        compare(phone.shownIn("offer"), "");
        play(['note private "Secret note"', 'end black "Time"']);
        phone.waitFor("offer", "Watch the replay");
        phone.check("phone-over");
        phone.tap("#offer a");
        tryVerify(() => phone.count("#player:not([hidden])") === 1, patience);
        phone.waitFor("story", "Ravensgard");
        verify(!phone.evaluate("document.documentElement.outerHTML").includes("Secret"));
    }

    function test_a_fighter_is_told_where_to_stand() {
        begin(cast + '\noption gambit off\nposition 4k3/3p4/8/8/8/8/4P3/R3K3 w - - 0 1', ["move a1 d1", "move e8 f8"]);
        join("fighter");
        phone.pick("who", arabic);
        phone.waitFor("postings", "d7");
        phone.check("phone-fighter");
        play(["move d1 d7"]);
        phone.waitFor("postings", `${lengthy} attacks you.`);
        play(["layon", "round attacker"]);
        phone.open(phone.evaluate("location.href"));
        phone.waitFor("postings", `Held by ${lengthy}, the Rook on d7`);
        phone.check("phone-prisoner");
        verify(phone.isInSight("postings"));
        phone.pick("who", hostile);
        phone.waitFor("postings", hostile);
        phone.check("phone-fighter-markup");
    }

    function test_one_person_on_two_pieces_is_shown_the_right_one() {
        begin('fighter a2 "Edda"\nfighter e2 "Edda"\noption gambit off', ["move e2 e4", "move d7 d5"]);
        join("leader");
        phone.tap("[data-square=e4]");
        phone.waitFor("about", "May go to: d5, e5");
        play(["move e4 d5", "layon", "round defender", "resume"]);
        phone.tap("#show-fighter");
        phone.pick("who", "Edda");
        tryVerify(() => phone.count("#postings li") === 1, patience);
        phone.waitFor("postings", "a2");
    }

    function test_a_leader_sees_moves_and_what_is_left() {
        begin(cast, ["gambit e2", "gambit d7", "round attacker", "opening white far"]);
        join("leader");
        phone.tap("#side-white");
        phone.waitFor("facts", hostile);
        verify(/RANSOMS LEFT\s+3 of 3/.test(phone.shownIn("facts")), phone.shownIn("facts"));
        verify(/YET TO FIGHT\s+15/.test(phone.shownIn("facts")));
        phone.tap("[data-square=e2]");
        phone.waitFor("about", "May go to: e3, e4");
        compare(phone.count(".square.open"), 2);
        verify(phone.isInSight("digits") && phone.isInSight("board"));
        phone.check("phone-leader");
        phone.tap("[data-square=d7]");
        phone.waitFor("about", arabic);
        compare(phone.count(".square.open"), 0);
    }

    function test_the_herald_introduces_a_verse_at_a_time_and_then_asks_for_the_gambits() {
        begin(cast, []);
        join("script");
        let heard = "";
        while (phone.shownIn("heading").startsWith("Introductions")) {
            heard += phone.shownIn("cry");
            verify(phone.isInSight("verse-next"));
            if (phone.shownIn("cry").includes("Gwenllian"))
                phone.check("phone-introductions");
            phone.tap("#verse-next");
        }
        verify([hostile, arabic, lengthy].every(name => heard.includes(name)) && !heard.includes("Gambit"), heard);
        phone.waitFor("cry", "Gambit");

        play(["gambit e2", "gambit d7", "round attacker", "opening black far"]);
        phone.waitFor("patter", "<u>None</u> has felled me");
        phone.check("phone-patter");
    }

    function test_the_longest_calls_and_the_clock_are_in_sight_together() {
        const lines = Harness.readFile("records/long-match.layon").split("\n");
        const proclaimed = lines.findIndex(line => line.includes("proclaim"));
        openRecord(lines.slice(0, proclaimed).join("\n"));
        join("script");
        phone.waitFor("candidates", "PAWN");
        verify(/^[a-h][1-8]$/.test(phone.evaluate(`${phone.part("#candidates .crest")}.innerText`)));
        for (let taps = 0; taps < 5; ++taps)
            phone.tap("#larger");
        phone.check("phone-proclamation");
        verify(phone.isInSight("cry") && phone.isInSight("clock"));
    }

    function test_an_old_browser_is_told_so_and_not_that_contact_is_lost() {
        begin(cast, []);
        HeraldPhones.switchOn(true);
        const lacking = (source, check) => {
            const added = phone.send("Page.addScriptToEvaluateOnNewDocument", {source});
            phone.open(HeraldPhones.boardUrls[0]);
            phone.send("Page.removeScriptToEvaluateOnNewDocument", added);
            check();
            compare(phone.shownIn("contact"), "");
        };
        // These came after iOS 13.
        lacking(`for (const [owner, name] of [[Element, "replaceChildren"], [String, "replaceAll"], [Array, "at"]]) delete owner.prototype[name];`, () => {
            phone.waitFor("brief", "Gambit");
            compare(phone.shownIn("too-old"), "");
        });
        lacking("delete window.AbortController", () => phone.waitFor("too-old", "too old"));
        lacking("delete window.DOMParser", () => phone.waitFor("too-old", "too old"));
    }

    function test_a_phone_shows_the_tournament() {
        const entrants = Array.of(hostile, "Ravensgard", "Saltmarsh").map((team, seed) => `entrant "${team}" "team-${seed}"`);
        openRecord(`tournament 1\nid "cup"\nevent "Fair"\nformat double-elimination teams\n${entrants.join("\n")}\nmatches\n`);
        tapAll(["herald", "phones-on"]);
        scanCode();
        phone.waitFor("summons", "Now fighting, Ravensgard and Saltmarsh!");
        phone.waitFor("chart", hostile);
        compare(phone.evaluate('document.querySelectorAll("img, b b").length'), 0);

        tapAll(["heraldMenu-close", "takeUp-1", "start"]);
        phone.waitFor("script-summons", "Arming next");
        compare(phone.shownIn("chart"), "");
        phone.evaluate('document.getElementById("show-tournament").click()');
        phone.waitFor("order", "In play");
        play(['end black "Time"']);
        phone.waitFor("places", "Won 1, lost 0");
        compare(phone.shownIn("board"), "");
        phone.saveScreenshot("tournament-page");
    }

    function test_a_phone_says_when_contact_is_lost_and_catches_up_with_the_restarted_program() {
        const harvest = Harness.readFile("herald/harvest.layon");
        const record = harvest.slice(0, harvest.indexOf("cleared e1"));
        const call = ["--archive", Harness.pathOf("other.sqlite"), "--herald", "127.0.0.1:0"];
        const url = herald.startProgram([...call, Harness.writeFile("first.layon", record)]);
        phone.open(url);
        phone.waitFor("cry", "challenges Þorgeirr Bjarnarson");
        phone.waitFor("live", "Live");
        phone.check("herald-phone");
        phone.tap("#show-fighter");
        phone.pick("who", "Þorgeirr Bjarnarson");
        phone.check("phone-whereabouts");
        phone.tap("#show-board");
        phone.check("phone-crowd");
        phone.tap("#show-script");

        herald.killProgram();
        phone.waitFor("contact", "Contact with the marshal's tablet is lost.");
        compare(herald.startProgram([...call, Harness.writeFile("later.layon", record + "layon\n")]), url);
        phone.waitFor("cry", "Lay on!");
        phone.waitFor("live", "Live");
        herald.killProgram();
    }

    function test_the_program_refuses_an_address_that_it_cannot_serve() {
        const call = ["--archive", Harness.pathOf("other.sqlite"), "--herald"];
        verify(herald.startProgram([...call, "8340"]).startsWith("2 layon: --herald takes an IP address and a port"));
        HeraldPhones.switchOn(true);
        const taken = HeraldPhones.scriptUrls[0].split("/")[2];
        verify(herald.startProgram([...call, taken]).includes("the port is taken"));
    }
}
