#pragma once

#include <type_traits>

#include "db/archive.h"
#include "db/sql/connection.h"

// Every function that db/ offers does its work through one of these.
namespace layon::db {

// Gives what `work` returns, or what stopped it.
template <typename Work>
Attempt<std::invoke_result_t<Work>> attempt(const Work& work) {
    try {
        if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (const Stopped& stopped) {
        return Failed{stopped.failure};
    }
}

// The way back in: gives the value, or throws the failure.
template <typename T>
T require(Attempt<T> attempted) {
    if (!attempted) throw Stopped{attempted.error()};
    if constexpr (!std::is_void_v<T>) return std::move(*attempted);
}

inline void require(const Checked& checked) { require(checked.map_error(failureFor)); }

template <typename Work>
auto inTransaction(Connection& sql, const std::string& begin, const Work& work) {
    auto result = attempt([&] {
        sql.run(begin);
        return work(sql);
    });
    if (result) {
        if (const Done committed = attempt([&] { sql.run("COMMIT"); }); !committed) result = failureOf(committed);
    }
    if (!result) sql.rollBack();
    return result;
}

// Inside a transaction: if `work` is refused, what it wrote is taken back, and the rest goes on.
template <typename Work>
auto tentatively(Connection& sql, const Work& work) {
    sql.run("SAVEPOINT tentative");
    auto result = attempt(work);
    if (!result) {
        const Fault fault = result.error().fault;
        if (fault != Fault::Refused && fault != Fault::OtherWriter && fault != Fault::UnreadableMatch)
            throw Stopped{result.error()};
        sql.run("ROLLBACK TO tentative");
    }
    sql.run("RELEASE tentative");
    return result;
}

// `work` sees one state of the archive, whatever others write meanwhile.
template <typename Work>
auto reading(Archive& archive, const Work& work) {
    return inTransaction(archive.connection(), "BEGIN", work);
}

// All that `work` writes is durable, or none of it.
template <typename Work>
Attempt<std::invoke_result_t<Work, Connection&>> writing(Archive& archive, const Work& work) {
    if (const Done writable = archive.makeWritable(); !writable) return failureOf(writable);
    const Attempt<Connection::Turn> turn = attempt([&] { return archive.connection().takeTurn(); });
    if (!turn) return failureOf(turn);
    return inTransaction(archive.connection(), "BEGIN IMMEDIATE", work);
}

}  // namespace layon::db
