#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QProcess>
#include <QStringList>

namespace layon::test {

struct FakeSynthesiser;

// What the herald's tests cannot do in QML.
class HeraldHarness : public QObject {
    Q_OBJECT
    QML_ELEMENT

public:
    using QObject::QObject;
    ~HeraldHarness() override;

    // What zbarimg reads in a screenshot of the window.
    Q_INVOKABLE static QString scan(QObject* window);

    // Starts the real `layon`, and gives the first line that it prints, or else its status and complaint.
    Q_INVOKABLE QString startProgram(const QStringList& arguments);
    Q_INVOKABLE void killProgram();

    // From the next time that speech is switched on. The other three are for while it is on.
    Q_INVOKABLE void fakeVoice();
    Q_INVOKABLE QStringList said() const;
    Q_INVOKABLE void finishSpeaking();
    Q_INVOKABLE void failSpeaking(const QString& why);

private:
    QProcess m_program;
    FakeSynthesiser* m_voice = nullptr;
};

}  // namespace layon::test
