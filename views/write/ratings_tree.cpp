#include "views/write/ratings_tree.h"

#include "views/common/widgets.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace plotloom {
namespace {

void alignNumbers(QTreeWidgetItem& row)
{
    row.setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    row.setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
}

} // namespace

QTreeWidget* makeRatingsTree(const QString& objectName, const QString& accessibleName, const QString& heading)
{
    QTreeWidget* tree = named(new QTreeWidget, objectName, accessibleName);
    tree->setFrameShape(QFrame::NoFrame);
    tree->setUniformRowHeights(true);
    tree->setIndentation(12);
    tree->setHeaderLabels({heading, Tr::tr("Ratings"), Tr::tr("Mean")});
    alignNumbers(*tree->headerItem());
    tree->header()->setStretchLastSection(false);
    tree->header()->setMinimumSectionSize(52);
    tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    return tree;
}

void showRatingsInRow(QTreeWidgetItem& row, const QString& name, RatingTotal total)
{
    row.setText(0, name);
    row.setToolTip(0, plainToolTip(name));
    row.setText(1, QLocale().toString(total.count));
    row.setText(2, total.count > 0 ? twoDecimals(total.mean()) : QString());
    alignNumbers(row);
}

} // namespace plotloom
