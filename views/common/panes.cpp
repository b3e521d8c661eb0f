#include "views/common/panes.h"

#include "views/common/preferences.h"

#include <QApplication>

#include <numeric>

namespace plotloom {
namespace {

const QString splitterGroup = "panes";

} // namespace

Panes::Panes(QString name, Qt::Orientation orientation, const QList<std::pair<QWidget*, int>>& panes)
    : QSplitter(orientation), m_name(std::move(name))
{
    setHandleWidth(1);
    setChildrenCollapsible(false);
    for (const auto& [pane, part] : panes) {
        addWidget(pane);
        m_firstShares += part;
    }
    QList<int> kept;
    for (const QString& part : memory::recall(splitterGroup + '/' + m_name).toStringList()) {
        kept += part.toUShort();
    }
    // A pane that was hidden then must not come back without any room.
    m_isSizedByUser = kept.size() == count() && !kept.contains(0);
    share(m_isSizedByUser ? kept : m_firstShares);
    connect(this, &QSplitter::splitterMoved, this, [this] {
        m_movedTo = sizes();
        m_isSizedByUser = true;
    });
}

Panes::~Panes()
{
    QStringList parts;
    for (const int size : std::as_const(m_movedTo)) {
        parts += QString::number(size);
    }
    if (!parts.isEmpty()) {
        memory::keep(splitterGroup + '/' + m_name, parts);
    }
}

void Panes::resetAll()
{
    memory::forget(splitterGroup);
    for (QWidget* widget : QApplication::allWidgets()) {
        if (auto* splitter = qobject_cast<Panes*>(widget)) {
            splitter->m_movedTo.clear();
            splitter->m_isSizedByUser = false;
            splitter->share(splitter->m_firstShares);
        }
    }
}

void Panes::share(const QList<int>& shares)
{
    // Sizes far above any window's are scaled down in proportion.
    constexpr int room = 10'000;
    const int sum = std::reduce(shares.begin(), shares.end());
    QList<int> wanted;
    for (const int part : shares) {
        wanted += part * room / sum;
    }
    setSizes(wanted);
}

} // namespace plotloom
