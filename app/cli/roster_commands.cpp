#include <QFileInfo>
#include <algorithm>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/named_occasion.h"
#include "app/cli/sheet_options.h"
#include "app/platform/files.h"
#include "app/roster/store.h"
#include "app/translation/translation.h"
#include "db/disk.h"
#include "db/occasions.h"

namespace layon::cli {
namespace {

using roster::Preview;
using roster::RowKind;

struct Roster {
    roster::Sheets sheets;
    roster::Choices choices;
};

// Gives the status to end with, once the user knows why, if the file or the options are refused.
tl::expected<Roster, Status> openRoster(const Call& call) {
    const QString& file = call.arguments.first();
    if (db::isFileOf(platform::archivePath(call.value("archive")), file))
        return tl::unexpected{failAt(file, 0, "This is a file of the archive, not a roster")};
    Result<roster::Sheets> sheets = roster::readRosterFile(file).and_then(
        [&](const std::string& bytes) { return roster::readSheets(bytes, call.has("list")); });
    if (!sheets) return tl::unexpected{failAt(file, 0, sheets.error())};
    auto choices = choicesIn(call, *sheets);
    if (!choices) return tl::unexpected{wrongCall(choices.error())};
    return Roster{std::move(*sheets), std::move(*choices)};
}

void tellRows(const QString& file, const Preview& preview) {
    const bool hasSeveralSheets = std::ranges::count(preview.sheets, true, &roster::SheetReading::isUsed) > 1;
    QStringList passedOver;
    QStringList labels;
    for (const roster::RowReading& row : preview.rows) {
        const QString where = QString::fromStdString(row.where);
        QStringList remarks;
        for (const std::string& remark : row.remarks) remarks += QString::fromStdString(remark);
        if (row.kind == RowKind::LeftOut)
            tell(file, 0, where + " is left out. " + remarks.join(". "));
        else if (row.kind != RowKind::Skipped && !remarks.isEmpty())
            tell(file, 0, where + ": " + remarks.join(". "));
        if (row.kind == RowKind::NotAName || row.kind == RowKind::Label)
            (row.kind == RowKind::Label ? labels : passedOver) +=
                hasSeveralSheets ? where : QString::number(row.place.row);
    }
    if (!passedOver.isEmpty()) tell(file, 0, "These lines are not taken as names: " + passedOver.join(", "));
    if (!labels.isEmpty()) tell(file, 0, "These lines give the team or role of those below: " + labels.join(", "));
}

QString wayToAnswer(const roster::Question& question) {
    if (question.kind == roster::Question::Kind::Namesake)
        return "The stored details are kept. If they are one, --replace takes the sheet's; if not, change one's name";
    return QString::fromStdString("Both are kept. To join them, add --same \"" + question.typed + '=' + question.other +
                                  '"');
}

// Tells the user of all that is not used, or is in doubt. False if there is no one to take.
bool tellAbout(const QString& file, const Preview& preview) {
    for (const std::string& remark : preview.remarks) tell(file, 0, QString::fromStdString(remark));
    if (!preview.doubt.empty()) {
        tell(file, 0, QString::fromStdString(preview.doubt));
        tell(file, 0,
             "Choose the column of society names with --name A, join two with --name A+B, or take blocks side by side "
             "with --blocks");
        return false;
    }
    tellRows(file, preview);
    for (const roster::Question& question : preview.questions)
        tell(file, 0,
             QString::fromStdString(question.words) + (question.words.ends_with('?') ? " " : ". ") +
                 wayToAnswer(question));
    if (preview.count(RowKind::Person) == 0) tell(file, 0, "The roster has no people in it");
    return preview.count(RowKind::Person) > 0;
}

Status statusOf(const Preview& preview) {
    return preview.count(RowKind::LeftOut) == 0 ? Status::Success : Status::Refused;
}

Status storeRoster(const Call& call, db::Archive& archive, Occasion occasion, const Roster& source) {
    const QString& file = call.arguments.first();
    db::Attempt<Preview> preview =
        roster::previewFor(archive, occasion.id, source.sheets, source.choices, qtTranslate());
    if (!preview) return failAt(file, 0, preview.error());
    if (call.has("replace")) {
        std::erase_if(preview->questions, [&](const roster::Question& question) {
            if (question.kind != roster::Question::Kind::Namesake) return false;
            preview->choices.namesakes.push_back({question.typed, true});
            return true;
        });
    }
    if (!tellAbout(file, *preview)) return Status::Refused;

    const std::vector<roster::Entry> people = preview->people();
    if (occasion.name.empty() &&
        std::ranges::any_of(people, [](const auto& each) { return each.signUp != db::SignUp{}; }))
        tell(file, 0, "Teams, roles and sign-up details belong to an event, and are stored only with --into");
    if (occasion.id.empty() && !occasion.name.empty()) {
        const db::Attempt<Occasion> made = db::saveOccasion(archive, occasion);
        if (!made) return fail(made.error().message);
        occasion = *made;
    }
    const auto newcomers = roster::storePreview(archive, occasion.id, *preview);
    if (!newcomers) return fail(newcomers.error().message);
    printLine(QStringLiteral("%1 stored, %2 new").arg(people.size()).arg(*newcomers).toStdString());
    return statusOf(*preview);
}

}  // namespace

Status checkRoster(const Call& call) {
    const auto source = openRoster(call);
    if (!source) return source.error();
    const Result<Preview> preview = roster::previewOf(source->sheets, source->choices, qtTranslate());
    if (!preview) return failAt(call.arguments.first(), 0, preview.error());
    if (!tellAbout(call.arguments.first(), *preview)) return Status::Refused;
    print(roster::writePublicCsv(preview->people()));
    return statusOf(*preview);
}

Status importRoster(const Call& call) {
    if (const QString fault = faultInOccasion(call, "into"); !fault.isEmpty()) return wrongCall(fault);

    const auto source = openRoster(call);
    if (!source) return source.error();
    // A roster that gives no one makes no archive. One that is there may remember how to read it.
    if (!QFileInfo::exists(platform::archivePath(call.value("archive")))) {
        const Result<Preview> preview = roster::previewOf(source->sheets, source->choices, qtTranslate());
        if (!preview) return failAt(call.arguments.first(), 0, preview.error());
        if (preview->count(RowKind::Person) == 0 && !tellAbout(call.arguments.first(), *preview))
            return Status::Refused;
    }
    const std::unique_ptr<db::Archive> archive = openArchive(call);
    if (!archive) return Status::Refused;
    const auto occasion = occasionIn(call, "into", *archive);
    return occasion ? storeRoster(call, *archive, *occasion, *source) : fail(occasion.error().message);
}

}  // namespace layon::cli
