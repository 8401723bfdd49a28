#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include "tests/support/test_archive.h"

namespace layon::test {

inline constexpr int longEnoughMs = 120'000;

struct Ran {
    int status = 0;
    std::string out;
    std::string err;

    QStringList lines() const { return QString::fromStdString(out).split('\n', Qt::SkipEmptyParts); }
    QJsonObject json(qsizetype line = 0) const {
        return QJsonDocument::fromJson(lines().value(line).toUtf8()).object();
    }
};

// The real layon-cli, with no display, in a folder that is its home too.
class Cli : public Workplace {
public:
    QProcessEnvironment environment = homeEnvironment();

    std::unique_ptr<QProcess> start(const QStringList& arguments) const { return spawn(LAYON_CLI, arguments); }

    std::unique_ptr<QProcess> spawn(const QString& program, const QStringList& arguments) const {
        auto process = std::make_unique<QProcess>();
        process->setWorkingDirectory(path(""));
        process->setProcessEnvironment(environment);
        process->start(program, arguments);
        REQUIRE(process->waitForStarted(longEnoughMs));
        return process;
    }

    static Ran finish(QProcess& process) {
        process.closeWriteChannel();
        if (process.state() != QProcess::NotRunning) REQUIRE(process.waitForFinished(longEnoughMs));
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
    }

    Ran run(const QStringList& arguments, const std::string& input = {}) const {
        const std::unique_ptr<QProcess> process = start(arguments);
        process->write(QByteArray::fromStdString(input));
        return finish(*process);
    }

    static std::string nextLine(QProcess& process) {
        while (!process.canReadLine()) REQUIRE(process.waitForReadyRead(longEnoughMs));
        return process.readLine().trimmed().toStdString();
    }

private:
    QProcessEnvironment homeEnvironment() const {
        QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY"}) variables.remove(name);
        variables.insert("XDG_DATA_HOME", path("data"));
        variables.insert("LAYON_ARCHIVE", path());
        return variables;
    }
};

}  // namespace layon::test
