#pragma once

#include <QByteArray>
#include <QString>
#include <memory>
#include <string_view>

#include "core/text/refusal.h"

struct zip;

namespace layon::roster {

// The zip file that holds a workbook's parts. It borrows the bytes that it is opened on.
class Package {
public:
    static Result<Package> open(std::string_view bytes);

    bool has(const QString& part) const;
    Result<QByteArray> unpack(const QString& part) const;

private:
    explicit Package(zip* archive);

    std::unique_ptr<zip, void (*)(zip*)> m_archive;
};

Refused damagedWorkbook();

}  // namespace layon::roster
