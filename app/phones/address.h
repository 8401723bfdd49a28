#pragma once

#include <QHostAddress>
#include <QList>
#include <QString>
#include <optional>

namespace layon::phones {

// Where the page is served. Port 0 is any.
struct Address {
    QHostAddress host;
    quint16 port = 0;
};

// "192.168.1.20:8340", "[::1]:0", "localhost:8340", or ":8340" for every network. No name is ever looked up.
std::optional<Address> readAddress(const QString& text);

// What a phone can type to reach a server on that host, Wi-Fi first. Empty if the device is on no network.
QList<QHostAddress> reachableAt(const QHostAddress& host);

// The part of the URL that cannot be guessed: 128 random bits.
QString newSecret();

QString pageUrl(const Address& address, const QString& secret, const QString& view);

}  // namespace layon::phones
