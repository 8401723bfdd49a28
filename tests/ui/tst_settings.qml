import QtQuick
import LayOn
import "support"

AppTest {
    name: "Settings"

    function test_settings_take_effect_and_outlast_a_restart() {
        tapAll(["settings", "theme-night", "sound-muted", "hand-left"]);
        compare(app.color, "#0c0e13");

        restart();
        verify(Theme.night && Theme.leftHand && Preferences.muted);

        tapAll(["settings", "theme-day"]);
        restart();
        compare(app.color, "#ede6d6");
        verify(Theme.leftHand);
    }

    function test_layout() {
        tap("settings");
        checkLayout();
        screenshot("settings");
    }
}
