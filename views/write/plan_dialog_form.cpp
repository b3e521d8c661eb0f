#include "views/write/plan_dialog_form.h"

#include "model/core/name_table.h"
#include "views/common/widgets.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPlainTextEdit>
#include <QStyledItemDelegate>
#include <QTableWidget>

namespace plotloom {
namespace {

using Point = StoryPlan::Point;

/// In the order of the table's columns.
constexpr std::array constraints{&Point::needs, &Point::precedes, &Point::excludes};

bool holds(const StoryPlan& plan, int point, QList<int> Point::* constraint, int other)
{
    return (plan.points[point].*constraint).contains(other) ||
           (constraint == &Point::excludes && plan.points[other].excludes.contains(point));
}

/// A click on a name ticks its box, as with any other check box.
class TickAnywhere : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override
    {
        if (event->type() != QEvent::MouseButtonRelease ||
            static_cast<QMouseEvent*>(event)->button() != Qt::LeftButton) {
            return QStyledItemDelegate::editorEvent(event, model, option, index);
        }
        const bool isTicked = index.data(Qt::CheckStateRole).toInt() == Qt::Checked;
        return model->setData(index, isTicked ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
    }
};

} // namespace

PlanPointForm::PlanPointForm(StoryPlan& plan)
    : m_plan(plan), m_name(new QLineEdit), m_text(new QPlainTextEdit),
      m_isStart(new QCheckBox(Tr::tr("Stories start with it"))),
      m_isEnding(new QCheckBox(Tr::tr("It ends the story"))),
      m_others(new QTableWidget(0, int(constraints.size()))), m_explanation(makeHint())
{
    m_name->setObjectName("pointName");
    m_isStart->setObjectName("pointIsStart");
    m_isStart->setToolTip(Tr::tr("If no plot point is a start, a story may start with any"));
    m_isEnding->setObjectName("pointIsEnding");
    m_text->setObjectName("pointText");
    m_text->setPlaceholderText(Tr::tr("What the reader is told"));
    m_text->setTabChangesFocus(true);
    m_text->setFixedHeight(4 * fontMetrics().lineSpacing());
    m_others->setObjectName("constraints");
    m_others->setAccessibleName(Tr::tr("Constraints"));
    m_others->setHorizontalHeaderLabels({Tr::tr("Requires"), Tr::tr("Precedes"), Tr::tr("Excludes")});
    m_others->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_others->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    m_others->verticalHeader()->hide();
    m_others->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    m_others->setSelectionMode(QAbstractItemView::NoSelection);
    m_others->setTabKeyNavigation(false);
    m_others->setItemDelegate(new TickAnywhere(m_others));
    m_others->setShowGrid(false);
    m_others->setWordWrap(false);

    auto* roles = new QHBoxLayout;
    roles->addWidget(m_isStart);
    roles->addWidget(m_isEnding, 1);
    auto* form = new QFormLayout;
    form->addRow(Tr::tr("Name"), m_name);
    form->addRow(Tr::tr("Text"), m_text);
    form->addRow(QString(), roles);
    QVBoxLayout* layout = stackIn(this, 0, theme::smallGap + 2);
    layout->addLayout(form);
    layout->addWidget(m_others, 1);
    layout->addWidget(m_explanation);

    connect(m_name, &QLineEdit::textChanged, this, &PlanPointForm::readFields);
    connect(m_text, &QPlainTextEdit::textChanged, this, &PlanPointForm::readFields);
    connect(m_isStart, &QCheckBox::toggled, this, &PlanPointForm::readFields);
    connect(m_isEnding, &QCheckBox::toggled, this, &PlanPointForm::readFields);
    connect(m_others, &QTableWidget::itemChanged, this, &PlanPointForm::readTick);
    showPoint(noIndex);
}

void PlanPointForm::showPoint(int point)
{
    m_point = noIndex;
    const Point shown = m_plan.points.value(point);
    setEnabled(point != noIndex);
    m_name->setText(shown.name);
    m_text->setPlainText(shown.text);
    m_isStart->setChecked(shown.isStart);
    m_isEnding->setChecked(shown.isEnding);
    m_others->setRowCount(point == noIndex ? 0 : int(m_plan.points.size()));
    for (int other = 0; other < m_others->rowCount(); ++other) {
        bool isConstrained = false;
        for (int column = 0; const auto constraint : constraints) {
            auto* item = new QTableWidgetItem(m_plan.points.at(other).name);
            item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsUserCheckable);
            item->setCheckState(holds(m_plan, point, constraint, other) ? Qt::Checked : Qt::Unchecked);
            isConstrained = isConstrained || item->checkState() == Qt::Checked;
            m_others->setItem(other, column++, item);
        }
        // A table may set a point against itself, and then there must be a way to undo that.
        m_others->setRowHidden(other, other == point && !isConstrained);
    }
    m_point = point;
    showExplanation();
}

void PlanPointForm::editName()
{
    m_name->setFocus();
    m_name->selectAll();
}

void PlanPointForm::readFields()
{
    if (m_point == noIndex) {
        return;
    }
    Point& point = m_plan.points[m_point];
    point.name = m_name->text().simplified();
    point.text = m_text->toPlainText();
    point.isStart = m_isStart->isChecked();
    point.isEnding = m_isEnding->isChecked();
    showExplanation();
    Q_EMIT edited();
}

void PlanPointForm::readTick(const QTableWidgetItem* item)
{
    if (m_point == noIndex) {
        return;
    }
    const auto constraint = constraints.at(size_t(item->column()));
    (m_plan.points[m_point].*constraint).removeAll(item->row());
    if (constraint == &Point::excludes) {
        m_plan.points[item->row()].excludes.removeAll(m_point);
    }
    if (item->checkState() == Qt::Checked) {
        m_plan.points[m_point].*constraint += item->row();
    }
    Q_EMIT edited();
}

void PlanPointForm::showExplanation()
{
    m_explanation->setVisible(m_point != noIndex);
    m_explanation->setText(Tr::tr("Requires: “%1” can happen only once those have.\n"
                                  "Precedes: if both happen, “%1” comes first.\n"
                                  "Excludes: no story has both.")
                               .arg(excerpt(m_plan.points.value(m_point).name, 30)));
}

} // namespace plotloom
