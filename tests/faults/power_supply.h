#pragma once

#include <QString>
#include <functional>
#include <random>

namespace layon::test {

// While this lives, it stands between SQLite and the system, and knows which writes have been synced.
class PowerSupply {
public:
    PowerSupply();
    ~PowerSupply();
    PowerSupply(const PowerSupply&) = delete;
    PowerSupply& operator=(const PowerSupply&) = delete;

    // Called, unwatched, before each write, truncation and sync.
    void beforeEachStep(std::function<void()> call);

    // The files that `work` opens are on another supply.
    void unwatched(const std::function<void()>& work) const;

    // Puts in `folder` the files that a power cut at this moment would leave: only what has been synced.
    void cut(const QString& folder) const;

    // The same, but each unsynced sector has reached the disk or not, by chance.
    void cut(const QString& folder, std::mt19937& chance) const;
};

}  // namespace layon::test
