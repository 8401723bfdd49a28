#pragma once

#include <QFile>
#include <QString>
#include <memory>
#include <string>

#include "db/failure.h"

namespace layon {

// A user's file, read a bounded piece at a time so that an endless one does no harm.
class InputFile {
public:
    // "-" is standard input. The files of an open archive are refused.
    static db::Attempt<InputFile> open(const QString& path);

    // Reads on until `text` is longer than `limit`, or the file ends.
    db::Done readPast(std::size_t limit, std::string& text);

    // The same from the start of a record, which Notepad may have saved as UTF-16.
    db::Attempt<std::string> readRecord();

    bool hasEnded() const { return m_hasEnded; }

    // The share of the file that lies before the last `unused` bytes that were read.
    double shareDone(std::size_t unused) const;

private:
    InputFile() = default;

    std::unique_ptr<QFile> m_file = std::make_unique<QFile>();
    bool m_hasEnded = false;
};

}  // namespace layon
