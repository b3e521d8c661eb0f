#pragma once

#include "model/core/progress.h"
#include "model/mission/domain.h"
#include "model/mission/mission.h"
#include "model/project/edit.h"

// Text with errors never becomes the project's domain. It is kept beside it as a draft, and missions go on
// using the last text that had none.

namespace plotloom {

/// The draft that was begun from the project's present domain, if any.
std::optional<Record> openDomainDraft(const Project& project);
/// Drafts of domains that have since been replaced.
QList<Record> shelvedDomainDrafts(const Project& project);
/// Keeps a text among those, for when another program has replaced the domain that it was typed into.
Edit shelvingEdit(const QString& name, const QString& text);
QString textOfDraft(const Record& draft);

/// The open draft, or else the domain. Nothing if there is neither.
std::optional<QString> domainTextToEdit(const Project& project);

/// Makes the text the domain if it has no errors, and the open draft if it has.
Edit domainEdit(const Project& project, const QString& text);

/// A mission that shows the domain's story. It needs no model, so its forecasts mean nothing.
Result<Mission> sampleMission(const Domain& domain, Seed seed, Progress& progress);

} // namespace plotloom
