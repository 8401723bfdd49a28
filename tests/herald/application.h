#pragma once

#include <QCoreApplication>
#include <array>

namespace layon::test {

// Qt's sockets, processes and translators need one.
class Application {
    int m_count = 1;
    std::array<char, 6> m_name{"tests"};
    std::array<char*, 2> m_arguments{m_name.data(), nullptr};
    QCoreApplication m_application{m_count, m_arguments.data()};
};

}  // namespace layon::test
