#pragma once

#include <QByteArray>
#include <QCoreApplication>
#include <QString>
#include <memory>
#include <tl/expected.hpp>

#include "app/phones/address.h"

namespace layon::phones {

// Serves the herald's page on threads of its own, which see nothing of the app but the text last published.
class PageServer {
    Q_DECLARE_TR_FUNCTIONS(PageServer)

public:
    // The error says why it cannot listen there.
    static tl::expected<std::unique_ptr<PageServer>, QString> start(const Address& address, const QString& secret,
                                                                    const QByteArray& state);
    ~PageServer();

    // With the port that it really has.
    const Address& address() const { return m_address; }

    bool isListening() const;

    // The JSON that phones poll for. Its clock is read as of this call.
    void publish(const QByteArray& state);
    // The page served as replay.html. While it is not empty, each poll is told so.
    void offerReplay(std::string html);

private:
    struct Inner;
    PageServer();

    Address m_address;
    std::unique_ptr<Inner> m_inner;
};

}  // namespace layon::phones
