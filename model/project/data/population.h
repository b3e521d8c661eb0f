#pragma once

#include "model/project/project.h"

// Simulated players and people are never mixed without the user being told.

namespace plotloom {

/// "everyone", "people" or "simulated", as in commands and JSON.
QString populationName(Population population);
std::optional<Population> populationFromName(const QString& name);
QStringList populationNames();
/// For people to read, such as "People only".
QString populationTitle(Population population);

inline bool belongsTo(Population population, bool isSimulated)
{
    return population == Population::Everyone || isSimulated == (population == Population::Simulated);
}

/// Only the rows of the population. Players without any are dropped, and the rest numbered afresh.
RatingSet narrowedTo(RatingSet ratings, Population population);
PlayLog narrowedTo(PlayLog log, Population population);

/// A snapshot whose ratings() and plays() are the population's. It is for reading: make edits from the
/// original, and take the data revision from there.
Project narrowedTo(Project project, Population population);

/// Whether rows of people and of simulated players would be used together. Excluded rows do not count.
bool isMixed(const Project& project, PluginKind kind);

/// A warning if the population is everyone and the data are mixed.
Diagnostics mixedDataWarning(const Project& project, PluginKind kind, Population population);

/// Fails, with advice, if the project has data of this kind but none from the population.
Result<void> checkPopulation(const Project& project, PluginKind kind, Population population);

} // namespace plotloom
