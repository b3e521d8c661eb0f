#pragma once

#include "model/mission/domain.h"
#include "model/project/edit.h"

namespace plotloom {

inline const QString spellBattles = "spell-battles";

/// The names of those that come with the program.
QStringList builtInDomains();

Result<Domain> domainOf(const Project& project);

/// The text of the project's domain, as its author wrote it.
Result<QString> domainText(const Project& project);

/// The text of a built-in domain, given by name, or of a file.
Result<QString> readDomainFile(const QString& nameOrPath);

/// Makes this text the project's domain, unless it has errors. The place names it in messages.
Result<Outcome> setDomain(const Project& project, const QString& text, const QString& place);

/// Both of the above.
Result<Outcome> importDomain(const Project& project, const QString& nameOrPath);

/// Makes a domain from the tasks, levels, measures and scales of the project's play log, with a plain story
/// to build on. An empty measure asks for the log's unnamed or first one.
Result<Outcome> startDomain(const Project& project, const QString& measure = {});

/// Adds the log of simulated players of the project's domain, so that it can be tried before anyone has
/// played.
Result<Outcome> addSimulatedPlays(const Project& project, int players, Seed seed);

} // namespace plotloom
