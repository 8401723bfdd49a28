import QtQuick
import LayOn
import LayOnTest
import "support"

AppTest {
    name: "Rulebook"

    RulebookController {
        id: book
    }

    function test_every_rule_of_the_docs_is_there() {
        const pages = Harness.readFile("../docs/rules.md") + Harness.readFile("../docs/table-games.md");
        const numbers = pages.match(/^(\d+|[A-Z])\.\d+ /gm).map(start => start.trim());
        verify(numbers.length > 50);
        compare(numbers.filter(number => book.rowOfRule(number) < 0), []);
    }

    function test_each_option_cites_a_rule_that_exists() {
        for (const name of GameCatalog.names) {
            const rules = GameCatalog.optionsOf(name).map(option => option.rule);
            compare(rules.filter(rule => rule !== "" && book.rowOfRule(rule) < 0), []);
        }
    }

    function test_rulings_are_told_from_the_traditional_rule() {
        Screens.open(Screens.Rulebook, {rule: "3.1"});
        const rule = find("rule-3.1");
        verify(rule.marked && isInSight(rule));
        verify(/^<p>Pieces move as in chess[^[]*<span class="ruling">\[Nor is there check[^<]*\]<\/span><\/p>$/.test(rule.html), rule.html);

        type("rule-search", "10.1");
        verify(find("rule-10.1").html.startsWith('<p><span class="ruling">'));
    }

    function test_a_rule_keeps_its_table() {
        Screens.open(Screens.Rulebook, {rule: "4.5"});
        verify(find("rule-4.5").html.includes("<td>imprisoned by that Rook</td>"));
    }

    function test_search_is_blind_to_case_accents_and_word_order() {
        tap("rulebook");
        type("rule-search", "KÍLL double");
        verify(isInSight(find("rule-4.3")));
        verify(!isShown("rule-4.2"));
        type("rule-search", "<b>zebra(");
        verifyText("rules", "No rule has all of those words.");
    }

    function test_the_contents_turn_to_a_chapter_upright_too() {
        tap("rulebook");
        resize(800, 1280);
        tapAll(["rule-contents", "chapter-9"]);
        verify(isInSight(find("rule-8.1")));
    }

    function test_layout() {
        tap("rulebook");
        checkLayout();
        tap("chapter-5");
        checkLayout();
        screenshot("rulebook");
    }
}
