#pragma once

#include "model/project/edit.h"

// What happens when two programs change the same thing: the first write stands.

namespace plotloom {

/// The ids of the books and other things that a change is about.
QSet<qint64> subjectsOf(const Change& change);

/// Whether the project still holds what the change takes out, and not yet what it adds.
bool fits(const Project& project, const Change& change);

/// Whether the change would give two books one name.
bool reusesName(const Project& project, const Change& change);

struct Settlement {
    QList<Change> changes;
    std::optional<Diagnostic> conflict; ///< Tells the user, if any change did not fit.
};

/// Makes unsaved changes fit a project that another program has written to. In place of one that does not
/// fit, the thing as `mine` has it is kept beside the other's: as a snapshot of a book, or else as a copy.
Settlement settle(Project stored, const Project& mine, const QList<Change>& unsaved);

/// Tells the user that the other version stands, and where theirs is kept.
Diagnostic conflictWarning();

} // namespace plotloom
