import QtQuick
import LayOn
import LayOnTest
import "support"

// The phones' page in a real browser.
FieldTest {
    id: root

    readonly property HeraldHarness herald: HeraldHarness {}
    readonly property Browser phone: Browser {}
    readonly property string hostile: "<b>Bran</b><img src=x onerror=alert(1)>"
    readonly property string setup: `
        option gambit off
        team black "</script><i>Ravens"
        fighter e2 "${hostile}"
        person "${hostile}" say "<u>BRAN</u>" modern "Secret Name"`

    function shownIn(id: string): string {
        return phone.evaluate(`(part => part.checkVisibility() ? part.innerText : "")(document.getElementById("${id}"))`);
    }

    function waitFor(id: string, text: string) {
        tryVerify(() => shownIn(id).includes(text), 6 * patience, `"${text}" is not in #${id}`);
    }

    name: "HeraldPage"

    function test_a_phone_scans_the_code_and_follows_the_marshals_taps() {
        begin(setup, []);
        tapAll(["herald", "phones-on"]);
        phone.open(herald.scan(app));
        waitFor("cry", "Ysolde the Patient, your move!");
        waitFor("ceremony", hostile);

        touch(["heraldMenu-close", "e2", "e4"]);
        play(['note private "Secret note"']);
        waitFor("cry", `${hostile} [<u>BRAN</u>] moves to e4.`);
        waitFor("teams", "</script><i>Ravens");
        compare(phone.evaluate('document.querySelector("[data-square=e4] .piece").title'), `e4: ${hostile}`);
        compare(phone.evaluate('document.querySelectorAll("img, i, u, b b").length'), 0);
        verify(!phone.evaluate("document.documentElement.outerHTML").includes("Secret"));
        verify(phone.evaluate('performance.getEntriesByType("resource").every(got => got.name.startsWith(location.origin))'));

        const digits = shownIn("digits");
        tryVerify(() => /^1:\d\d$/.test(shownIn("digits")) && shownIn("digits") !== digits, 6 * patience);
        tap("hold");
        waitFor("clock", "Hold");
        waitFor("digits", "2:00");

        phone.evaluate('document.getElementById("show-board").click()');
        waitFor("brief", "HOLD!");
        compare(shownIn("cry"), "");
    }

    function test_a_phone_shows_the_tournament() {
        const entrants = Array.of(hostile, "Ravensgard", "Saltmarsh").map((team, seed) => `entrant "${team}" "team-${seed}"`);
        openRecord(`tournament 1\nid "cup"\nevent "Fair"\nformat double-elimination teams\n${entrants.join("\n")}\nmatches\n`);
        tapAll(["herald", "phones-on"]);
        phone.open(herald.scan(app));
        waitFor("summons", "Now fighting, Ravensgard and Saltmarsh!");
        waitFor("chart", hostile);
        compare(phone.evaluate('document.querySelectorAll("img, b b").length'), 0);

        tapAll(["heraldMenu-close", "takeUp-1", "start"]);
        waitFor("script-summons", "Arming next");
        compare(shownIn("chart"), "");
        phone.evaluate('document.getElementById("show-tournament").click()');
        waitFor("order", "In play");
        play(['end black "Time"']);
        waitFor("places", "Won 1, lost 0");
        compare(shownIn("board"), "");
        phone.saveScreenshot("tournament-page");
    }

    function test_a_phone_says_when_contact_is_lost_and_catches_up_with_the_restarted_program() {
        const harvest = Harness.readFile("herald/harvest.layon");
        const record = harvest.slice(0, harvest.indexOf("cleared e1"));
        const call = ["--archive", Harness.pathOf("other.sqlite"), "--herald", "127.0.0.1:0"];
        const url = herald.startProgram([...call, Harness.writeFile("first.layon", record)]);
        phone.open(url);
        waitFor("cry", "challenges Þorgeirr Bjarnarson");
        waitFor("live", "Live");
        phone.saveScreenshot("herald-phone");

        herald.killProgram();
        waitFor("contact", "Contact with the marshal's tablet is lost.");
        compare(herald.startProgram([...call, Harness.writeFile("later.layon", record + "layon\n")]), url);
        waitFor("cry", "Lay on!");
        waitFor("live", "Live");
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
