#include "db/tables/mentions.h"

#include <algorithm>

#include "core/record/record.h"

namespace layon::db {
namespace {

std::map<std::string, std::string*> officersIn(Setup& setup) {
    std::map<std::string, std::string*> officers;
    for (const Team team : bothTeams) {
        officers["leader " + spell(team)] = &setup.teams[team].leader;
        officers["herald " + spell(team)] = &setup.teams[team].herald;
        officers["bard " + spell(team)] = &setup.teams[team].bard;
    }
    return officers;
}

}  // namespace

Mentions mentionsIn(const Match& match, std::size_t firstStep) {
    Mentions mentions;
    if (firstStep == 0) {
        Setup setup = match.setup();
        for (const auto& [slot, name] : officersIn(setup)) mentions[{0, slot}] = *name;
        for (const auto& [home, name] : setup.fighters) mentions[{0, spell(home)}] = name;
        std::erase_if(mentions, [](const auto& mention) { return mention.second.empty(); });
    }
    for (std::size_t step = std::max<std::size_t>(firstStep, 1); step <= match.actionCount(); ++step) {
        Action action = match.steps()[step].entry.action;
        if (const std::string* name = nameIn(action)) mentions[{step, ""}] = *name;
    }
    return mentions;
}

std::string* nameIn(Action& action) {
    if (auto* assign = std::get_if<action::Assign>(&action)) return &assign->name;
    if (auto* played = std::get_if<action::Played>(&action)) return &played->name;
    auto* substitute = std::get_if<action::Substitute>(&action);
    return substitute && !substitute->enlisted ? &substitute->name : nullptr;
}

std::string* privateTextIn(Action& action) {
    auto* note = std::get_if<action::Note>(&action);
    return note && note->isPrivate ? &note->text : nullptr;
}

void putName(Setup& setup, const std::string& slot, const std::string& name) {
    if (const auto home = parseSquare(slot))
        setup.fighters[Home{*home}] = name;
    else if (std::string* officer = officersIn(setup)[slot])
        *officer = name;
}

std::string bareLine(Action action) {
    if (std::string* name = nameIn(action)) *name = "?";  // A blank name could not be read back.
    if (std::string* text = privateTextIn(action)) text->clear();
    return spell(action);
}

std::string bareLines(Setup setup) {
    for (const auto& [slot, name] : officersIn(setup)) name->clear();
    setup.fighters.clear();
    setup.people.clear();
    setup.occasion.reset();
    setup.id.clear();
    return record::writeSetup(setup, record::Audience::Public);
}

}  // namespace layon::db
