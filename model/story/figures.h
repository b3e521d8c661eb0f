#pragma once

#include "model/core/progress.h"
#include "model/core/random.h"
#include "model/story/story_count.h"

namespace plotloom {

/// What a book's stories are like. docs/checks.md gives the rules.
struct BookFigures {
    /// Conditions are ignored where they make too many situations to search. Chances and coverage always
    /// obey them.
    enum class Conditions { None, Obeyed, Ignored };

    struct Ending {
        PassageId passage;
        double chance = 0; ///< For a reader who picks at random.
    };

    QString stories; ///< In decimal digits, since it outgrows 64 bits.
    LoopRule loops = LoopRule::None;
    Conditions conditions = Conditions::None;
    /// These three are empty if there is no story.
    QList<PassageId> shortest;
    QList<PassageId> longest;
    QList<PassageId> alwaysSeen; ///< What every story holds, in the order of the shortest.

    QList<Ending> endings;       ///< All of the book's, likeliest first.
    double unfinished = 0;       ///< The chance of reaching none of them.
    bool areChancesExact = true; ///< Else they are shares of the playthroughs.

    int playthroughs = 0;
    QHash<PassageId, double> coverage; ///< For every passage, the share of the playthroughs that see it.
};

Result<BookFigures> figuresOf(const Book& book, Seed seed, Progress& progress);

/// How loops and conditions were counted. Empty for a book with neither.
QString describeCounting(const BookFigures& figures);
/// What the endings' chances mean.
QString describeChances(const BookFigures& figures);
/// A percentage that is 0 or 100 only if the chance is.
QString describeChance(double chance);
/// A count in decimal digits, for reading: grouped, or rounded to a power of ten if it is long.
QString describeCount(const QString& digits);

} // namespace plotloom
