#include "model/project/serving/consent.h"

namespace plotloom {
namespace {

const QString consentKind = "consent";

} // namespace

QString consentText(const Project& project)
{
    const QList<Record> records = project.recordsOf(consentKind);
    // Any other is a copy from a clash between two programs.
    if (QString own = records.value(0).contents.value("text").toString(); !own.isEmpty()) {
        return own;
    }
    return Tr::tr("You will read short stories, one piece at a time, and say after each piece how much you "
                  "like the story so far.\n\n"
                  "The stories that you are told, your ratings and the time of this consent are kept under a "
                  "random id. They are used to learn which stories suit which readers. You are not asked for "
                  "your name.\n\n"
                  "Taking part is voluntary. You can stop at any time, and delete your ratings at the foot "
                  "of the page.");
}

Edit consentEdit(const Project& project, const QString& text)
{
    Edit edit{Tr::tr("Change the consent text")};
    Exchange<Record> change{project.recordsOf(consentKind).mid(0, 1), {}};
    // A blank one keeps the other version from taking its place.
    if (!text.trimmed().isEmpty() || hasOtherConsent(project)) {
        change.after += Record{change.before.isEmpty() ? newId<RecordId>() : change.before.first().id,
                               consentKind,
                               {},
                               {{"text", text.trimmed()}}};
    }
    if (text.trimmed() != consentText(project) && change.before != change.after) {
        edit.changes += change;
    }
    return edit;
}

bool hasOtherConsent(const Project& project)
{
    return project.recordsOf(consentKind).size() > 1;
}

Edit otherConsentEdit(const Project& project)
{
    Edit edit{Tr::tr("Change the consent text")};
    if (hasOtherConsent(project)) {
        edit.changes += Exchange<Record>{project.recordsOf(consentKind).first(1), {}};
    }
    return edit;
}

} // namespace plotloom
