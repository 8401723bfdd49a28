#include "tests/faults/desktop.h"

#include <QDir>

namespace layon::test {
namespace {

constexpr QSize screenSize{1024, 600};

QString spelledSize() { return QStringLiteral("%1x%2").arg(screenSize.width()).arg(screenSize.height()); }

}  // namespace

Desktop::Desktop() {
    m_server = spawn("Xvfb", {"-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-fbdir", path(""),
                              "-screen", "0", spelledSize() + "x24"});
    environment.insert("DISPLAY", ':' + QString::fromStdString(nextLine(*m_server)));
    environment.insert("QT_QPA_PLATFORM", "xcb");
    environment.insert("QT_QUICK_BACKEND", "software");
    environment.insert("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + path("no-bus"));
    for (const char* folder : {"HOME", "XDG_RUNTIME_DIR", "XDG_CACHE_HOME", "XDG_CONFIG_HOME"})
        environment.insert(folder, QDir::cleanPath(path("")));
}

Desktop::~Desktop() {
    m_server->terminate();
    m_server->waitForFinished(longEnoughMs);
}

std::unique_ptr<QProcess> Desktop::launch(const QStringList& arguments) const {
    return spawn(LAYON_PROGRAM, QStringList{"--size", spelledSize()} + arguments);
}

// The server keeps its screen in an XWD file, which ends with the pixels.
QImage Desktop::screen() const {
    QImage image{screenSize, QImage::Format_RGB32};
    QFile file{path("Xvfb_screen0")};
    REQUIRE((file.open(QFile::ReadOnly) && file.seek(file.size() - image.sizeInBytes())));
    REQUIRE(file.read(reinterpret_cast<char*>(image.bits()), image.sizeInBytes()) == image.sizeInBytes());
    return image;
}

void Desktop::focus(const QProcess& app) const {
    const QString id = QString::number(app.processId());
    REQUIRE(finish(*spawn("xdotool", {"search", "--onlyvisible", "--pid", id, "windowfocus"})).status == 0);
}

std::unique_ptr<QProcess> Desktop::press(const QString& key) const {
    return spawn("xdotool", {"key", "--delay", "0", key});
}

TwoPictures::TwoPictures(QImage first, QImage second) : m_pictures{std::move(first), std::move(second)} {
    REQUIRE(m_pictures[0].size() == screenSize);
    REQUIRE(m_pictures[1].size() == screenSize);
    for (int y = 0; y < screenSize.height(); y += 2)
        for (int x = 0; x < screenSize.width() * 5 / 8; x += 2)  // Further right, the answers take time to fade in.
            if (m_pictures[0].pixel(x, y) != m_pictures[1].pixel(x, y)) m_differences.emplace_back(x, y);
    REQUIRE(m_differences.size() > 1000);
}

std::optional<int> TwoPictures::which(const QImage& screen) const {
    for (const int picture : {0, 1}) {
        const auto isAlike = [&](QPoint at) {
            return ((screen.pixel(at) ^ m_pictures.at(picture).pixel(at)) & RGB_MASK) == 0;
        };
        if (2 * std::ranges::count_if(m_differences, isAlike) > std::ssize(m_differences)) return picture;
    }
    return std::nullopt;
}

}  // namespace layon::test
