#pragma once

#include "model/project/overview.h"
#include "views/common/studio.h"

#include <QTreeWidget>

namespace plotloom {

/// All that the project holds. A click goes to a thing, and Delete removes it.
class ProjectTree : public QTreeWidget {
public:
    explicit ProjectTree(Studio& studio);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void requestOverview();
    void showOverview(const QList<OverviewGroup>& groups);
    /// Null for a group's own item.
    const OverviewEntry* entryOf(const QTreeWidgetItem* item) const;
    void open(const QTreeWidgetItem* item);
    void removeCurrent();

    Studio& m_studio;
    Preview m_overview;
    QList<OverviewGroup> m_groups;
};

} // namespace plotloom
