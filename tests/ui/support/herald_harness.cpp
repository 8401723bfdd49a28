#include "tests/ui/support/herald_harness.h"

#include <QQuickWindow>
#include <QTemporaryDir>

#include "app/gui/herald/herald.h"
#include "tests/support/fake_synthesiser.h"
#include "tests/ui/support/test_device.h"

namespace layon::test {
namespace {

constexpr int programPatience = 120'000;

}  // namespace

HeraldHarness::~HeraldHarness() { killProgram(); }

QString HeraldHarness::scan(QObject* window) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("screen.png");
    qobject_cast<QQuickWindow*>(window)->grabWindow().save(path);
    QProcess scanner;
    scanner.start("zbarimg", {"--nodbus", "--quiet", "--raw", "-Sdisable", "-Sqrcode.enable", path});
    if (!scanner.waitForFinished(programPatience)) qWarning("zbarimg: %s", qPrintable(scanner.errorString()));
    return scanner.readAll().trimmed();
}

QString HeraldHarness::startProgram(const QStringList& arguments) {
    m_program.start(LAYON_PROGRAM, arguments);
    while (!m_program.canReadLine())
        if (!m_program.waitForReadyRead(programPatience)) break;
    if (m_program.canReadLine()) return m_program.readLine().trimmed();
    m_program.waitForFinished(programPatience);
    return QString::number(m_program.exitCode()) + ' ' + m_program.readAllStandardError();
}

void HeraldHarness::killProgram() {
    m_program.kill();
    m_program.waitForFinished(programPatience);
}

void HeraldHarness::fakeVoice() {
    gui::Herald::of(TestDevice::instance().app()).speech()->makeSynthesiser = [this] {
        auto voice = std::make_unique<FakeSynthesiser>();
        m_voice = voice.get();
        return std::unique_ptr<speech::Synthesiser>{std::move(voice)};
    };
}

QStringList HeraldHarness::said() const { return m_voice->said; }

void HeraldHarness::finishSpeaking() {
    m_voice->speaking = false;
    m_voice->onSilent();
}

void HeraldHarness::failSpeaking(const QString& why) { m_voice->onFailed(why); }

}  // namespace layon::test

#include "moc_herald_harness.cpp"
