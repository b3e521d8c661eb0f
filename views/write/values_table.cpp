#include "views/write/values_table.h"

#include "model/core/limits.h"
#include "model/core/tr.h"
#include "views/common/widgets.h"

#include <QHeaderView>

namespace plotloom {

ValuesTable::ValuesTable(const QString& objectName, const QString& valueTitle, bool hasEditableNames)
    : QTableWidget(0, 2), m_hasEditableNames(hasEditableNames)
{
    named(this, objectName, Tr::tr("Variables"));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setHorizontalHeaderLabels({Tr::tr("Variable"), valueTitle});
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    horizontalHeader()->resizeSection(1, 84);
    verticalHeader()->hide();
    // Queued, since the answer to a change is to fill the table anew.
    connect(
        this, &QTableWidget::cellChanged, this,
        [this](int row, int column) {
            if (row >= m_shown.size()) {
                return;
            }
            const QTableWidgetItem& changed = *item(row, column);
            if (column == 0) {
                Q_EMIT renamed(row, changed.text().trimmed());
            } else if (m_shown.at(row).kind == Variable::Kind::Flag) {
                Q_EMIT valueChanged(row, changed.checkState() == Qt::Checked ? 1 : 0);
            } else {
                Q_EMIT valueChanged(
                    row, std::clamp(changed.data(Qt::EditRole).toInt(), -limits::counter, limits::counter));
            }
        },
        Qt::QueuedConnection);
}

void ValuesTable::showValues(const QList<Variable>& variables)
{
    const QSignalBlocker blocker(this);
    const Qt::ItemFlags usual = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    m_shown = variables;
    setRowCount(int(variables.size()));
    for (int row = 0; const Variable& variable : variables) {
        auto* name = new QTableWidgetItem(variable.name);
        name->setFlags(m_hasEditableNames ? usual | Qt::ItemIsEditable : usual);
        auto* value = new QTableWidgetItem;
        if (variable.kind == Variable::Kind::Flag) {
            value->setFlags(usual | Qt::ItemIsUserCheckable);
            value->setCheckState(variable.initial != 0 ? Qt::Checked : Qt::Unchecked);
            value->setText(variable.initial != 0 ? "true" : "false");
        } else {
            value->setFlags(usual | Qt::ItemIsEditable);
            value->setData(Qt::EditRole, variable.initial);
        }
        setItem(row, 0, name);
        setItem(row++, 1, value);
    }
}

} // namespace plotloom
