#pragma once

#include <QString>
#include <chrono>
#include <concepts>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "db/failure.h"

namespace layon::db {

// A row's number. It means nothing outside this file, unlike an id.
using Num = std::int64_t;

// Any statement can fail, so inside db/ a failure is thrown. It never leaves: see db/sql/transaction.h.
struct Stopped : std::exception {
    explicit Stopped(Failure why) : failure(std::move(why)) {}
    Failure failure;
};

[[noreturn]] void stop(Fault fault, const QString& message);

// What SQL takes and gives. NULL reads as 0 or as empty text.
class Value {
public:
    Value() = default;
    Value(std::integral auto number) : m_value(static_cast<std::int64_t>(number)) {}
    Value(std::chrono::milliseconds time) : Value(time.count()) {}
    Value(std::optional<Num> num) : Value(num ? Value{*num} : Value{}) {}
    Value(std::string text) : m_value(std::move(text)) {}

    bool isNull() const { return std::holds_alternative<std::monostate>(m_value); }
    bool isText() const { return std::holds_alternative<std::string>(m_value); }
    std::int64_t number() const { return isNull() || isText() ? 0 : std::get<std::int64_t>(m_value); }
    std::size_t count() const { return static_cast<std::size_t>(number()); }
    bool flag() const { return number() != 0; }
    std::chrono::milliseconds time() const { return std::chrono::milliseconds{number()}; }
    std::string text() const { return isText() ? std::get<std::string>(m_value) : std::string{}; }

private:
    std::variant<std::monostate, std::int64_t, std::string> m_value;
};

using Row = std::vector<Value>;

// One open SQLite file. It keeps each statement prepared.
class Connection {
public:
    enum class Access : std::uint8_t { ReadWrite, ReadOnly, Immutable };

    Connection(const QString& path, Access access);
    ~Connection();

    // Every file that this program has open.
    static std::vector<QString> openFiles();

    const QString& path() const { return m_path; }
    Access access() const { return m_access; }

    std::chrono::milliseconds patience() const { return m_patience; }
    void setPatience(std::chrono::milliseconds patience);

    std::vector<Row> rows(const std::string& sql, const Row& values = {});
    void run(const std::string& sql, const Row& values = {}) { rows(sql, values); }

    // The first column of the first row, or NULL.
    Value value(const std::string& sql, const Row& values = {});
    std::optional<Num> find(const std::string& sql, const Row& values = {});
    std::vector<Num> findAll(const std::string& sql, const Row& values = {});
    Num insert(const std::string& sql, const Row& values);

    void rollBack();

    // Held round every write. Before 3.51.3, SQLite can lose a commit that meets another connection's checkpoint (its
    // "WAL-reset" bug), and a checkpoint follows a commit outside SQLite's own lock. So our connections take turns.
    using Turn = std::unique_lock<std::recursive_timed_mutex>;
    Turn takeTurn();

    // Set once any of this program's connections to the file has met a damaged page, until they are all closed.
    std::optional<Failure> damage() const;
    void noteDamage(const Failure& damage);

private:
    struct Driver;
    struct Findings;

    Stopped noted(Stopped stopped);

    QString m_path;
    Access m_access;
    std::chrono::milliseconds m_patience = std::chrono::seconds{10};
    std::shared_ptr<Findings> m_findings;
    std::unique_ptr<Driver> m_driver;
};

}  // namespace layon::db
