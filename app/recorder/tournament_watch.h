#pragma once

#include <map>

#include "db/merge.h"
#include "db/tournaments.h"

namespace layon {

// Notes how the tournaments stand before an import, to say afterwards what it has unsettled or disputed.
class TournamentWatch {
public:
    explicit TournamentWatch(db::Archive& archive) : m_archive{archive}, m_before{loadAll()} {}

    void tell(const db::RemarkListener& remark) const;

private:
    using Tournaments = std::map<std::string, tournament::Tournament>;
    Tournaments loadAll() const;

    db::Archive& m_archive;
    Tournaments m_before;
};

}  // namespace layon
