#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "app/recorder/spare_copy.h"

namespace layon {

class Match;
struct LiveMatch;

// The matches that have been on the field while play has gone on unsaved, and their spare copy.
class Backlog {
public:
    using Live = std::unique_ptr<LiveMatch>;

    // `onField` is the recorder's match, whichever that is at the time.
    Backlog(const QString& archivePath, const Live& onField);
    ~Backlog();

    // Whether play is going on unsaved.
    bool isOpen() const { return m_isOpen; }
    // The latest comes last. None unless it is open.
    std::vector<const Match*> matches() const;
    std::size_t unsavedActions() const;
    // Empty if no folder has room for one.
    QString spareCopyPath() const { return m_spare.path(); }

    // The rest is for the recorder.

    void open() { m_isOpen = true; }
    // Of a match that is leaving the field, and one that is coming back. Null if it is not here.
    void keep(Live live);
    Live takeBack(const std::string& id);
    // Offers each match to `save`, and is closed if all are taken. One that is not holds up no other.
    void write(const std::function<bool(LiveMatch&)>& save);
    SpareCopy& spareCopy() { return m_spare; }

private:
    const Live& m_onField;
    std::vector<Live> m_left;
    bool m_isOpen = false;
    SpareCopy m_spare;
};

}  // namespace layon
