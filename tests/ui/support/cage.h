#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QStringList>
#include <QUrl>

namespace layon::test {

// Stands between the monkey and the rest of the computer. While there is one, the app opens no outside program.
class Cage : public QObject {
    Q_OBJECT
    QML_ELEMENT
    // What the app has asked the platform to open.
    Q_PROPERTY(QStringList opened MEMBER m_opened NOTIFY openedChanged)
    // The temporary folder that stands for the user's.
    Q_PROPERTY(QString home READ home CONSTANT)

public:
    explicit Cage(QObject* parent = nullptr);
    ~Cage() override;

    QString home() const;

    Q_INVOKABLE void copyToClipboard(const QString& text) const;

    // The paths of a folder's files, in order. A relative folder starts at tests/.
    Q_INVOKABLE QStringList filesIn(const QString& folder, const QString& pattern) const;

    Q_INVOKABLE int numberFromEnvironment(const QString& name, int otherwise) const;

public slots:
    void open(const QUrl& url);

signals:
    void openedChanged();

private:
    QStringList m_opened;
};

}  // namespace layon::test
