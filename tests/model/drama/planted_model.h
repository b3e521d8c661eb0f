#pragma once

#include "model/drama/reading.h"

namespace plotloom::test {

/// A manager whose model rates a prefix by the plot points' own values, the later weighing more, and turns
/// them round for a reader whose last rating was negative. Values are in the order of the book's passages.
Result<DramaManager> plantedManager(const Book& book, const std::vector<double>& values,
                                    Objective objective = Objective::Ending, const StoryLimits& limits = {});
std::shared_ptr<const DramaManager> managerOf(const Book& book, const std::vector<double>& values,
                                              Objective objective = Objective::Ending,
                                              const StoryLimits& limits = {});

/// What that model makes of a story, worked out without it.
double plantedScore(const Book& book, const std::vector<double>& values, const QList<PassageId>& path,
                    Objective objective);

/// A reader of that model who has read nothing.
inline const ReaderProfile newcomer{{1.0}};

std::vector<double> randomValues(const Book& book, Random& random);
/// Separated by spaces.
QString namesOn(const Book& book, const QList<PassageId>& path);

} // namespace plotloom::test
