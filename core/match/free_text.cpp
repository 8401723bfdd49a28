#include "core/match/free_text.h"

#include "core/match/limits.h"
#include "core/text/text.h"

namespace layon {
namespace {

Checked checkEncoding(std::string_view text) {
    if (!isUtf8(text) || text.find('\0') != std::string_view::npos) return refuse("That is not UTF-8 text");
    return {};
}

Checked checkReason(std::string_view reason) {
    return checkNote(reason).and_then([&]() -> Checked {
        if (isBlank(reason)) return refuse("The reason cannot be blank");
        return {};
    });
}

}  // namespace

Checked checkTitle(std::string_view title) {
    if (countCharacters(title) > limits::nameCharacters) return refuse("A name or title is limited to 200 characters");
    return checkEncoding(title);
}

Checked checkName(std::string_view name) {
    return checkTitle(name).and_then([&]() -> Checked {
        if (isBlank(name)) return refuse("A name cannot be blank");
        return {};
    });
}

Checked checkNote(std::string_view note) {
    if (countCharacters(note) > limits::noteCharacters)
        return refuse("A note, remark or reason is limited to 4,000 characters");
    return checkEncoding(note);
}

Checked checkFreeText(const Action& action) {
    return std::visit(Overloaded{[](const action::Note& note) { return checkNote(note.text); },
                                 [](const action::Assign& assign) { return checkName(assign.name); },
                                 [](const action::Played& played) { return checkName(played.name); },
                                 [](const action::Substitute& change) {
                                     return change.enlisted ? Checked{} : checkName(change.name);
                                 },
                                 [](const auto& other) -> Checked {
                                     if constexpr (requires { other.reason; }) return checkReason(other.reason);
                                     if constexpr (requires { other.remark; }) return checkNote(other.remark);
                                     return {};
                                 }},
                      action);
}

Checked checkFreeText(const Setup& setup) {
    std::vector<std::string_view> names;
    std::vector<std::string_view> titles{setup.title};
    const auto addIfGiven = [&](std::initializer_list<std::string_view> given) {
        for (const std::string_view name : given)
            if (!name.empty()) names.push_back(name);
    };
    for (const TeamSetup& team : setup.teams.values) addIfGiven({team.name, team.leader, team.herald, team.bard});
    for (const auto& [home, name] : setup.fighters) addIfGiven({name});
    for (const Person& person : setup.people) {
        names.emplace_back(person.name);
        titles.insert(titles.end(), {person.title, person.pronunciation, person.pronouns, person.group,
                                     person.modernName, person.boast});
    }
    if (setup.occasion) {
        names.emplace_back(setup.occasion->name);
        titles.insert(titles.end(), {setup.occasion->place, setup.occasion->marshal});
    }

    for (const std::string_view name : names)
        if (Checked checked = checkName(name); !checked) return checked;
    for (const std::string_view title : titles)
        if (Checked checked = checkTitle(title); !checked) return checked;
    for (const auto& [name, value] : setup.tags)
        if (Checked checked = checkName(name).and_then([text = value] { return checkNote(text); }); !checked)
            return checked;
    return {};
}

}  // namespace layon
