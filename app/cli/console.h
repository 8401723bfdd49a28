#pragma once

#include <QString>
#include <memory>
#include <string_view>

#include "app/cli/command.h"
#include "db/archive.h"

class QJsonObject;

// What every command needs: the two outputs, always in UTF-8, and the archive.
namespace layon::cli {

void print(std::string_view text);
void printLine(std::string_view line);

// A user's text may hold line ends, or codes that a terminal would obey. Each becomes a space.
QString onOneLine(QString text);

void printJson(const QJsonObject& object);  // On one line.

// False if standard output could not take all that was printed.
bool flush();

// "FILE:LINE: message" on standard error, after what has been printed so far. Line 0 is left out.
void tell(const QString& file, std::size_t line, const QString& message);

// These tell the user why, and give the status to end with.
Status fail(const QString& message);
Status failAt(const QString& file, std::size_t line, const QString& message);
Status failAt(const QString& file, std::size_t line, const Refusal& refusal);
Status failAt(const QString& file, std::size_t line, const db::Failure& failure);
Status wrongCall(const QString& message);

// The one that the call names, or the usual one. Null, once the user has been told why, if it is refused.
std::unique_ptr<db::Archive> openArchive(const Call& call);

}  // namespace layon::cli
