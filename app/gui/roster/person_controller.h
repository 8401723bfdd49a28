#pragma once

#include "app/gui/faces/looks.h"
#include "app/gui/shell/controller.h"
#include "app/gui/shell/job_slot.h"
#include "db/occasions.h"
#include "db/sign_up.h"

namespace layon::gui {

// One person's details while they are edited. A change that fails gives false, and `problem` says why.
class PersonController : public layon::gui::Controller {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString occasionId MEMBER m_occasionId NOTIFY occasionIdChanged)
    Q_PROPERTY(QString name MEMBER m_name NOTIFY edited)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY edited)
    Q_PROPERTY(QString pronunciation MEMBER m_pronunciation NOTIFY edited)
    Q_PROPERTY(QString pronouns MEMBER m_pronouns NOTIFY edited)
    Q_PROPERTY(QString boast MEMBER m_boast NOTIFY edited)
    Q_PROPERTY(QString group MEMBER m_group NOTIFY edited)
    Q_PROPERTY(QString modernName MEMBER m_modernName NOTIFY edited)
    Q_PROPERTY(QString authorisation MEMBER m_authorisation NOTIFY edited)
    Q_PROPERTY(QString weapon MEMBER m_weapon NOTIFY edited)
    Q_PROPERTY(QString minor MEMBER m_minor NOTIFY edited)
    Q_PROPERTY(QString wantedPiece MEMBER m_wantedPiece NOTIFY edited)
    Q_PROPERTY(QString notes MEMBER m_notes NOTIFY edited)
    Q_PROPERTY(QString team MEMBER m_team NOTIFY edited)
    Q_PROPERTY(int role MEMBER m_role NOTIFY edited)
    Q_PROPERTY(QVariantList roles READ roles CONSTANT)  // Of Choice.
    // Empty for someone new.
    Q_PROPERTY(QString storedName READ storedName NOTIFY stateChanged)
    // Whose name the correction turned out to be.
    Q_PROPERTY(QString namesake READ namesake NOTIFY stateChanged)
    Q_PROPERTY(bool erasing MEMBER m_erasing NOTIFY stateChanged)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY stateChanged)
    Q_PROPERTY(QString news MEMBER m_news NOTIFY stateChanged)

public:
    static QVariantList roles();
    QString storedName() const { return QString::fromStdString(m_stored.name); }
    QString namesake() const { return QString::fromStdString(m_namesake.name); }

    // An empty id starts someone new.
    Q_INVOKABLE void load(const QString& personId);
    Q_INVOKABLE bool save();
    Q_INVOKABLE bool signOut();
    Q_INVOKABLE bool mergeIntoNamesake();
    Q_INVOKABLE void erasePrivateDetails();

signals:
    void occasionIdChanged();
    void edited();
    void stateChanged();

private:
    db::Attempt<Member> find(const std::string& personId) const;
    void show(const db::SignUp& signUp);
    Member typed() const;
    db::Done saveSignUp(db::Archive& into, const Person& person) const;
    db::Done add(const Member& member) const;
    db::Done correct(const Member& member);
    bool settle(const db::Done& done);

    QString m_occasionId;
    QString m_name;
    QString m_title;
    QString m_pronunciation;
    QString m_pronouns;
    QString m_group;
    QString m_boast;
    QString m_modernName;
    QString m_authorisation;
    QString m_weapon;
    QString m_minor;
    QString m_wantedPiece;
    QString m_notes;
    db::SignUp m_signUp;  // As it was stored.
    QString m_team;
    int m_role = 0;
    Person m_stored;
    Person m_namesake;
    bool m_erasing = false;
    QString m_problem;
    QString m_news;
    JobSlot m_job{*this};
};

}  // namespace layon::gui
