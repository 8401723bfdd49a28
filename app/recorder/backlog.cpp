#include "app/recorder/backlog.h"

#include <algorithm>

#include "app/recorder/live_match.h"
#include "core/record/record.h"

namespace layon {

Backlog::Backlog(const QString& archivePath, const Live& onField) : m_onField{onField}, m_spare{archivePath, {}} {}

Backlog::~Backlog() = default;

std::vector<const Match*> Backlog::matches() const {
    std::vector<const Match*> matches;
    if (!m_isOpen) return matches;
    for (const Live& live : m_left) matches.push_back(&live->match);
    if (m_onField) matches.push_back(&m_onField->match);
    return matches;
}

std::size_t Backlog::unsavedActions() const {
    std::size_t count = m_onField ? m_onField->unsavedActions() : 0;
    for (const Live& live : m_left) count += live->unsavedActions();
    return count;
}

void Backlog::keep(Live live) {
    m_left.push_back(std::move(live));
    m_isOpen = true;
}

Backlog::Live Backlog::takeBack(const std::string& id) {
    const auto left = std::ranges::find(m_left, id, [](const Live& live) { return live->match.setup().id; });
    if (left == m_left.end()) return nullptr;
    Live live = std::move(*left);
    m_left.erase(left);
    return live;
}

void Backlog::write(const std::function<bool(LiveMatch&)>& save) {
    std::erase_if(m_left, [&](const Live& live) { return save(*live); });
    const bool isFieldSaved = !m_onField || save(*m_onField);
    m_isOpen = !isFieldSaved || !m_left.empty();
    if (!m_isOpen) return m_spare.discard();

    std::string records;
    for (const Match* match : matches()) records += record::write(*match, record::Audience::Marshal);
    m_spare.keep(std::move(records));
}

}  // namespace layon
