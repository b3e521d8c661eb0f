#include "views/write/plan_dialog.h"

#include "model/core/limits.h"
#include "model/project/books/planning.h"
#include "views/common/widgets.h"
#include "views/write/plan_dialog_form.h"

#include <QLineEdit>
#include <QListWidget>

namespace plotloom {
namespace {

StoryPlan examplePlan()
{
    return {{{.name = Tr::tr("Arrive at the mill"), .isStart = true},
             {.name = Tr::tr("Meet the miller"), .precedes = {3}},
             {.name = Tr::tr("Find the key")},
             {.name = Tr::tr("Open the loft"), .needs = {2}},
             {.name = Tr::tr("Flee with the gold"), .isEnding = true, .needs = {3}},
             {.name = Tr::tr("Stay for supper"), .isEnding = true, .needs = {1}, .excludes = {3}}}};
}

QString labelOf(const StoryPlan::Point& point)
{
    if (point.isEnding) {
        return Tr::tr("%1 (ending)").arg(point.name);
    }
    return point.isStart ? Tr::tr("%1 (start)").arg(point.name) : point.name;
}

} // namespace

PlanDialog::PlanDialog(Studio& studio, QWidget* parent)
    : QDialog(parent), m_studio(studio), m_estimating(studio.jobs(), 120), m_reading(studio.jobs(), 0),
      m_points(new QListWidget), m_add(makeButton("addPoint", Tr::tr("Add"), "plus-lg")),
      m_remove(makeButton("removePoint", Tr::tr("Remove"))), m_form(new PlanPointForm(m_plan)),
      m_size(makeLabel({}, theme::Text::Strong)), m_problems(new QListWidget), m_bookName(new QLineEdit),
      m_build(makePrimaryButton("buildBook", Tr::tr("Build book")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Build a book from plot points"));
    QString introduction = Tr::tr("List what can happen, and say what each plot point requires, precedes or "
                                  "excludes. The new book offers every order that these constraints allow.");
    if (const Book* book = studio.currentBook()) {
        m_plan = keptPlan(*book);
        m_bookName->setText(m_plan.points.isEmpty() ? QString() : book->name);
    }
    if (m_plan.points.isEmpty()) {
        m_plan = examplePlan();
        introduction += ' ' + Tr::tr("Here is an example to change or clear.");
    }
    m_unedited = m_plan;

    m_size->setObjectName("planSize");
    m_problems->setObjectName("planProblems");
    m_problems->setAccessibleName(Tr::tr("Problems"));
    m_problems->setWordWrap(true);
    m_problems->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_problems->setFixedHeight(5 * fontMetrics().lineSpacing());
    const auto showCulprit = [this](const QListWidgetItem* item) {
        if (const int point = item->data(Qt::UserRole).toInt(); point >= 0 && point < m_points->count()) {
            m_points->setCurrentRow(point);
        }
    };
    connect(m_problems, &QListWidget::itemClicked, this, showCulprit);
    connect(m_problems, &QListWidget::itemActivated, this, showCulprit);
    connect(m_form, &PlanPointForm::edited, this, [this] {
        m_points->currentItem()->setText(labelOf(m_plan.points.at(m_points->currentRow())));
        estimate();
    });

    auto* columns = new QHBoxLayout;
    columns->setSpacing(theme::largeGap);
    columns->addLayout(makePointsColumn(), 1);
    columns->addWidget(m_form, 2);
    QVBoxLayout* layout = stackIn(this, theme::largeGap, theme::gap);
    layout->addWidget(makeHint(introduction));
    layout->addLayout(columns, 1);
    layout->addWidget(m_size);
    layout->addWidget(m_problems);
    layout->addLayout(makeBottomRow());
    // Enter in a field should not build a plan that is half written.
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    resize(900, 640);
    showPlan(0);
}

QLayout* PlanDialog::makePointsColumn()
{
    m_points->setObjectName("plotPoints");
    m_points->setAccessibleName(Tr::tr("Plot points"));
    m_points->setProperty("role", "queue");
    m_points->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_points, &QListWidget::currentRowChanged, m_form, &PlanPointForm::showPoint);
    // A click below the last point would leave nothing to show which one the form edits.
    connect(
        m_points, &QListWidget::itemSelectionChanged, this,
        [this] {
            if (m_points->currentItem() && m_points->selectedItems().isEmpty()) {
                m_points->currentItem()->setSelected(true);
            }
        },
        Qt::QueuedConnection);
    connect(m_add, &QPushButton::clicked, this, &PlanDialog::addPoint);
    connect(m_remove, &QPushButton::clicked, this, [this] {
        const int point = m_points->currentRow();
        m_plan.remove(point);
        showPlan(point);
    });
    QPushButton* clear = makeButton("clearPlan", Tr::tr("Clear"));
    connect(clear, &QPushButton::clicked, this, [this] {
        ifMayDiscard([this] {
            m_plan = {};
            addPoint();
            m_unedited = m_plan;
        });
    });
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {m_add, m_remove, clear}) {
        buttons->addWidget(button);
    }
    auto* column = new QVBoxLayout;
    column->setSpacing(theme::smallGap);
    column->addWidget(makeLabel(Tr::tr("Plot points"), theme::Text::Strong));
    column->addWidget(m_points, 1);
    column->addLayout(buttons);
    return column;
}

QLayout* PlanDialog::makeBottomRow()
{
    QPushButton* open = makeButton("openPlanTable", Tr::tr("Open a table…"), "table");
    open->setToolTip(
        Tr::tr("Read plot points from a spreadsheet’s CSV file with the columns point, text, start, "
               "ending, requires, precedes and excludes"));
    connect(open, &QPushButton::clicked, this, [this] {
        ifMayDiscard([this] {
            askForFile(this, FileChoice::Open, Tr::tr("Open a table of plot points"),
                       {Tr::tr("Tables (*.csv *.tsv *.txt)")},
                       [this](const QString& path) { openTable(path); });
        });
    });
    m_bookName->setObjectName("plannedBookName");
    m_bookName->setPlaceholderText(Tr::tr("Planned book"));
    QLabel* caption = makeLabel(Tr::tr("Name of the new book"));
    caption->setBuddy(m_bookName);
    QPushButton* cancel = makeButton("cancelPlan", Tr::tr("Cancel"));
    connect(cancel, &QPushButton::clicked, this, &PlanDialog::reject);
    connect(m_build, &QPushButton::clicked, this, &PlanDialog::accept);

    auto* row = new QHBoxLayout;
    row->addWidget(open);
    row->addSpacing(theme::largeGap);
    row->addWidget(caption);
    row->addWidget(m_bookName, 1);
    row->addWidget(cancel);
    row->addWidget(m_build);
    return row;
}

void PlanDialog::showPlan(int current)
{
    {
        const QSignalBlocker quiet(m_points);
        m_points->clear();
        for (const StoryPlan::Point& point : std::as_const(m_plan.points)) {
            m_points->addItem(labelOf(point));
        }
        m_points->setCurrentRow(std::min(current, m_points->count() - 1));
    }
    m_form->showPoint(m_points->currentRow());
    m_add->setEnabled(m_plan.points.size() < StoryPlan::mostPoints);
    m_remove->setEnabled(!m_plan.points.isEmpty());
    estimate();
}

void PlanDialog::addPoint()
{
    m_plan.points += StoryPlan::Point{unusedName(Tr::tr("New plot point"), namesOf(m_plan.points))};
    showPlan(int(m_plan.points.size()) - 1);
    m_form->editName();
}

void PlanDialog::openTable(const QString& path)
{
    m_reading.request(
        [path](Progress& /*progress*/) {
            return readSourceFile(path, limits::bookBytes).and_then(readPlanTable);
        },
        [this](const Result<StoryPlan>& plan) {
            if (!plan) {
                m_problems->insertItem(
                    0, new QListWidgetItem(theme::icon(Severity::Error), plan.error().toText()));
                m_problems->item(0)->setData(Qt::UserRole, noIndex);
                m_problems->show();
                return;
            }
            m_plan = m_unedited = *plan;
            showPlan(0);
        });
}

void PlanDialog::ifMayDiscard(const std::function<void()>& then)
{
    if (m_plan == m_unedited) {
        then();
        return;
    }
    askToDiscard(
        this, windowTitle(),
        Tr::tr("Discard your changes to the plot points? They are kept only once you build the book."), then);
}

void PlanDialog::estimate()
{
    m_build->setEnabled(false);
    m_estimating.request(
        [plan = m_plan](Progress& progress) { return estimatePlan(plan, progress); },
        [this](const Result<PlanEstimate>& estimate) { showEstimate(estimate.value_or(PlanEstimate())); });
}

void PlanDialog::showEstimate(const PlanEstimate& estimate)
{
    const bool canBuild = estimate.verdict().has_value();
    m_build->setEnabled(canBuild);
    if (estimate.isTooLarge) {
        m_size->setText(estimate.describe());
    } else {
        m_size->setText(canBuild ? Tr::tr("The book will have %1").arg(estimate.describe())
                                 : Tr::tr("The book cannot be built yet"));
    }
    for (int point = 0; point < m_points->count(); ++point) {
        m_points->item(point)->setIcon({});
    }
    m_problems->clear();
    m_problems->setVisible(!estimate.problems.isEmpty());
    for (const auto& [point, diagnostic] : estimate.problems) {
        auto* item =
            new QListWidgetItem(theme::icon(diagnostic.severity), inOneLine({diagnostic}), m_problems);
        item->setData(Qt::UserRole, point);
        if (point != noIndex) {
            m_points->item(point)->setIcon(item->icon());
        }
    }
}

void PlanDialog::accept()
{
    m_studio.run(Tr::tr("Building a book from plot points"),
                 [plan = m_plan, name = m_bookName->text()](const Project& project, Progress& progress) {
                     return addPlannedBook(project, plan, name, progress);
                 });
    QDialog::accept();
}

void PlanDialog::reject()
{
    ifMayDiscard([this] { QDialog::reject(); });
}

} // namespace plotloom
