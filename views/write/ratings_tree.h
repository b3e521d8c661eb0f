#pragma once

#include "model/project/stories/branch_ratings.h"

class QTreeWidget;
class QTreeWidgetItem;

namespace plotloom {

/// A tree whose rows have a name, a number of ratings and their mean.
QTreeWidget* makeRatingsTree(const QString& objectName, const QString& accessibleName,
                             const QString& heading);

void showRatingsInRow(QTreeWidgetItem& row, const QString& name, RatingTotal total);

} // namespace plotloom
