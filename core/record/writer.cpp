#include "core/record/record.h"
#include "core/record/times.h"
#include "core/text/quote.h"

namespace layon::record {
namespace {

// ` keyword "text"`, or nothing if there is no text.
std::string detail(std::string_view keyword, const std::string& text) {
    return text.empty() ? "" : ' ' + spell(keyword) + ' ' + quote(text);
}

std::string textLine(const std::string& keywords, const std::string& text) {
    return text.empty() ? "" : keywords + ' ' + quote(text) + '\n';
}

std::string occasionLine(const Occasion& occasion) {
    return "event " + quote(occasion.name) + detail("id", occasion.id) + detail("date", occasion.date) +
           detail("place", occasion.place) + detail("marshal", occasion.marshal) + '\n';
}

std::string personLine(const Person& person, Audience audience) {
    return "person " + quote(person.name) + detail("id", person.id) + detail("title", person.title) +
           detail("say", person.pronunciation) + detail("pronouns", person.pronouns) + detail("group", person.group) +
           detail("boast", person.boast) + (audience == Audience::Marshal ? detail("modern", person.modernName) : "") +
           '\n';
}

std::string teamLines(Team team, const TeamSetup& setup) {
    const std::string side = spell(team);
    return textLine("team " + side, setup.name) +
           (setup.colour ? "colour " + side + ' ' + spell(*setup.colour) + '\n' : "") +
           textLine("leader " + side, setup.leader) + textLine("herald " + side, setup.herald) +
           textLine("bard " + side, setup.bard);
}

}  // namespace

std::string writeSetup(const Setup& setup, Audience audience) {
    std::string text = "layon " + spell(formatVersion) + "\ngame " + setup.game + '\n';
    text += textLine("id", setup.id) + textLine("title", setup.title) + textLine("started", setup.started);
    if (const auto& original = setup.original)
        text += "played-on " + quote(original->id) + ' ' + std::to_string(original->actions) + '\n';
    if (setup.occasion) text += occasionLine(*setup.occasion);
    if (setup.practice) text += "practice\n";
    for (const auto& [name, value] : setup.tags) text += "tag " + quote(name) + ' ' + quote(value) + '\n';
    if (setup.style) text += "style " + spell(*setup.style) + '\n';
    for (const SafetyCheck check : setup.checked) text += "checked " + spell(check) + '\n';
    for (const auto& [name, value] : setup.options) text.append("option ").append(name).append(" " + value + '\n');
    if (!setup.position.empty()) text += "position " + setup.position + '\n';
    for (const Home piece : setup.absent) text += "absent " + spell(piece) + '\n';
    for (const Team team : bothTeams) text += teamLines(team, setup.teams[team]);
    for (const auto& [piece, name] : setup.fighters) text += textLine("fighter " + spell(piece), name);
    for (const Person& person : setup.people) text += personLine(person, audience);
    return text;
}

std::string writeEntry(const Entry& entry, Audience audience) {
    const auto* note = std::get_if<action::Note>(&entry.action);
    const bool isWithheld = note && note->isPrivate && audience == Audience::Public;
    return (entry.at == Millis::zero() ? "" : writeTime(entry.at) + ' ') + (entry.joined ? "+ " : "") +
           spell(isWithheld ? Action{action::Note{"", true, note->kind, note->number}} : entry.action);
}

std::string write(const Match& match, Audience audience) {
    std::string text = writeSetup(match.setup(), audience) + '\n';
    for (std::size_t step = 1; step <= match.actionCount(); ++step)
        text += writeEntry(match.steps()[step].entry, audience) + '\n';
    return text;
}

}  // namespace layon::record
