#pragma once

#include <QImage>
#include <QProcess>
#include <memory>

#include "tests/cli/cli.h"

namespace layon::test {

// The real app on an X server of the test's own, whose screen can be read at any moment.
class Desktop : public Cli {
public:
    Desktop();
    ~Desktop();

    // It fills the screen.
    std::unique_ptr<QProcess> launch(const QStringList& arguments = {}) const;

    QImage screen() const;

    // Gives the app's window the keyboard, as a window manager would.
    void focus(const QProcess& app) const;

    // It returns while the key is on its way: "ctrl+z".
    std::unique_ptr<QProcess> press(const QString& key) const;

private:
    std::unique_ptr<QProcess> m_server;
};

// Tells two pictures apart by the pixels in which they differ, so that a running clock or a fade does not matter.
class TwoPictures {
public:
    TwoPictures(QImage first, QImage second);

    // 0 or 1, or nothing if it is like neither.
    std::optional<int> which(const QImage& screen) const;

private:
    std::array<QImage, 2> m_pictures;
    std::vector<QPoint> m_differences;
};

}  // namespace layon::test
