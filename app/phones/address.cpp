#include "app/phones/address.h"

#include <QNetworkInterface>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QUrl>
#include <array>

namespace layon::phones {
namespace {

// Android gives no type, so there the name must tell: wlan0 for Wi-Fi, and swlan0 or ap0 for its own hotspot.
bool isWireless(const QNetworkInterface& network) {
    if (network.type() != QNetworkInterface::Unknown) return network.type() == QNetworkInterface::Wifi;
    return network.name().contains(QRegularExpression{"^(s?wlan|(soft)?ap)"});
}

}  // namespace

std::optional<Address> readAddress(const QString& text) {
    const auto parts = QRegularExpression{R"(^(?:\[(.+)\]|([^:]*)):([0-9]+)$)"}.match(text);
    bool isPort = false;
    const quint16 port = parts.captured(3).toUShort(&isPort);
    if (!isPort) return std::nullopt;

    const QString name = parts.captured(1) + parts.captured(2);
    QHostAddress host{name};
    if (name.isEmpty()) host = QHostAddress::AnyIPv4;
    if (name.compare("localhost", Qt::CaseInsensitive) == 0) host = QHostAddress::LocalHost;
    if (host.isNull()) return std::nullopt;
    return Address{host, port};
}

QList<QHostAddress> reachableAt(const QHostAddress& host) {
    if (host != QHostAddress::AnyIPv4 && host != QHostAddress::AnyIPv6) return {host};
    QList<QHostAddress> wireless;
    QList<QHostAddress> others;
    for (const QNetworkInterface& network : QNetworkInterface::allInterfaces()) {
        if (!network.flags().testFlag(QNetworkInterface::IsRunning)) continue;
        for (const QNetworkAddressEntry& entry : network.addressEntries())
            if (entry.ip().protocol() == QAbstractSocket::IPv4Protocol && !entry.ip().isLoopback())
                (isWireless(network) ? wireless : others) << entry.ip();
    }
    return wireless + others;
}

QString newSecret() {
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->generate(bits.begin(), bits.end());
    const QByteArray bytes{reinterpret_cast<const char*>(bits.data()), sizeof bits};
    return QString::fromLatin1(bytes.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals));
}

QString pageUrl(const Address& address, const QString& secret, const QString& view) {
    QUrl url;
    url.setScheme("http");
    url.setHost(address.host.toString());
    url.setPort(address.port);
    url.setPath('/' + secret + '/' + view);
    return url.toString();
}

}  // namespace layon::phones
