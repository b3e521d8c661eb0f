#include "views/read/limits_dialog.h"

#include "model/core/limits.h"
#include "views/common/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QSpinBox>
#include <QTreeWidget>

namespace plotloom {
namespace {

enum Column { Name, Always, Never };

const QString& tagOf(Column column)
{
    return column == Always ? alwaysTellTag : neverTellTag;
}

QSpinBox* makeLength(const QString& objectName, int value)
{
    auto* box = new QSpinBox;
    box->setObjectName(objectName);
    box->setRange(0, int(limits::passages));
    box->setSpecialValueText(Tr::tr("Any"));
    box->setValue(value);
    return box;
}

} // namespace

LimitsDialog::LimitsDialog(QList<Book> books, const StoryOptions& options, QWidget* parent)
    : QDialog(parent), m_books(std::move(books)), m_objective(new QComboBox),
      m_shortest(makeLength("shortest", options.limits.shortest)),
      m_longest(makeLength("longest", options.limits.longest)), m_passages(new QTreeWidget)
{
    setWindowTitle(Tr::tr("Aim and limits"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(480, 560);
    m_objective->setObjectName("objective");
    // In the order of Objective.
    m_objective->addItems({Tr::tr("The best ending"), Tr::tr("The best story throughout")});
    m_objective->setCurrentIndex(int(options.objective));
    auto* form = new QFormLayout;
    form->addRow(Tr::tr("Aim for"), m_objective);
    form->addRow(Tr::tr("Fewest passages"), m_shortest);
    form->addRow(Tr::tr("Most passages"), m_longest);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    QVBoxLayout* layout = stackIn(this, theme::largeGap - 4, theme::gap);
    layout->addLayout(form);
    layout->addWidget(makePassageList(), 1);
    layout->addWidget(makeHint(
        Tr::tr("Ticks are stored in the book, as the tags %1 and %2.").arg(alwaysTellTag, neverTellTag)));
    layout->addWidget(buttons);
}

QWidget* LimitsDialog::makePassageList()
{
    m_passages->setObjectName("passages");
    m_passages->setAccessibleName(Tr::tr("Passages"));
    m_passages->setHeaderLabels({Tr::tr("Passage"), Tr::tr("Always tell"), Tr::tr("Never tell")});
    m_passages->setUniformRowHeights(true);
    m_passages->header()->setStretchLastSection(false);
    m_passages->header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    for (const Book& book : std::as_const(m_books)) {
        auto* group = new QTreeWidgetItem({book.name});
        for (const Passage& passage : book.passages) {
            auto* row = new QTreeWidgetItem(group, {passage.name});
            for (const Column column : {Always, Never}) {
                row->setCheckState(column,
                                   passage.tags.contains(tagOf(column)) ? Qt::Checked : Qt::Unchecked);
            }
        }
        m_passages->addTopLevelItem(group);
    }
    m_passages->expandAll();
    connect(m_passages, &QTreeWidget::itemChanged, this, [](QTreeWidgetItem* row, int column) {
        if (row->checkState(column) == Qt::Checked) {
            row->setCheckState(column == Always ? Never : Always, Qt::Unchecked);
        }
    });

    auto* filter = new QLineEdit;
    filter->setPlaceholderText(Tr::tr("Find a passage"));
    filter->setAccessibleName(filter->placeholderText());
    connect(filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        for (QTreeWidgetItemIterator row(m_passages, QTreeWidgetItemIterator::NoChildren); *row; ++row) {
            (*row)->setHidden(!(*row)->text(Name).contains(text, Qt::CaseInsensitive));
        }
    });
    auto* list = new QWidget;
    QVBoxLayout* layout = stackIn(list, 0, theme::smallGap);
    layout->addWidget(filter);
    layout->addWidget(m_passages);
    return list;
}

void LimitsDialog::applyTo(StoryOptions& options) const
{
    options.objective = Objective(m_objective->currentIndex());
    options.limits.shortest = m_shortest->value();
    options.limits.longest = m_longest->value();
}

Edit LimitsDialog::edit() const
{
    Edit edit{Tr::tr("Require or forbid passages")};
    for (int index = 0; const Book& before : m_books) {
        const QTreeWidgetItem* group = m_passages->topLevelItem(index++);
        Book after = before;
        for (int row = 0; Passage & passage : after.passages) {
            for (const Column column : {Always, Never}) {
                if (group->child(row)->checkState(column) != Qt::Checked) {
                    passage.tags.removeAll(tagOf(column));
                } else if (!passage.tags.contains(tagOf(column))) {
                    passage.tags += tagOf(column);
                }
            }
            ++row;
        }
        edit.changes += bookEdit({}, before, after).changes;
    }
    return edit;
}

} // namespace plotloom
