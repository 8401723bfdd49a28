#include "core/herald/telling.h"

#include "core/herald/phrases/marshal.h"
#include "core/herald/phrases/royalty.h"
#include "core/herald/tell.h"
#include "core/text/text.h"

namespace layon::herald {

void Telling::add(Weight weight, const Wording& wording, Values values) {
    m_shared = nullptr;
    lines.push_back({say(wording, values), weight});
    noteSaid(lines.back().text);
}

void Telling::flourish(const PronounWording& wording, const Piece& subject) {
    m_shared = nullptr;
    lines.push_back({say(wording, subject), Weight::Flourish});
}

void Telling::addTogether(const Wording& one, const Wording& many, const Piece& piece) {
    if (m_shared != &one) {
        m_sharers = {who(piece)};
        add(Weight::News, one, {m_sharers.front()});
        m_shared = &one;
        return;
    }
    m_sharers.push_back(who(piece));
    lines.back().text = say(many, {list(m_sharers)});
}

void Telling::giveReason(const std::string& reason) {
    if (!isBlank(reason)) append(reasons, say(phrase::reason, {quoted(reason)}));
}

void Telling::giveRemark(const std::string& remark) {
    if (!isBlank(remark)) add(Weight::Detail, phrase::remark, {quoted(remark)});
}

void tellStep(Telling& telling, std::size_t step) {
    telling.goTo(step);
    for (const Event& event : telling.match().steps()[step].events)
        std::visit([&](const auto& each) { tell(telling, each); }, event);
}

}  // namespace layon::herald
