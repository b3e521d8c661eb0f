#include "views/write/variables_pane.h"

#include "model/story/variables.h"
#include "views/common/focus.h"
#include "views/common/widgets.h"
#include "views/write/values_table.h"

#include <QToolButton>

namespace plotloom {

VariablesPane::VariablesPane(Studio& studio)
    : BookPane(studio), m_table(new ValuesTable("variables", Tr::tr("At the start"), true))
{
    QPushButton* flag = makeButton("addFlag", Tr::tr("Flag"), "plus-lg");
    QPushButton* counter = makeButton("addCounter", Tr::tr("Counter"), "plus-lg");
    QToolButton* remove = makeToolButton("removeVariable", Tr::tr("Remove this variable"), "trash");
    m_remove = remove;
    QVBoxLayout* layout = stackIn(this, theme::gap, theme::gap);
    layout->addWidget(
        makeHint(Tr::tr("What a story remembers. A flag is true or false, and a counter is a number. "
                        "Passages change them under Effects, and choices ask about them.")));
    layout->addLayout(rowOf({flag, counter, nullptr, remove}));
    layout->addWidget(m_table, 1);
    passFocusOn(this, flag);

    connect(flag, &QPushButton::clicked, this, [this] { add(Variable::Kind::Flag); });
    connect(counter, &QPushButton::clicked, this, [this] { add(Variable::Kind::Counter); });
    connect(m_table, &QTableWidget::currentCellChanged, remove,
            [remove](int row) { remove->setEnabled(row >= 0); });
    connect(remove, &QToolButton::clicked, this, [this, &studio] {
        Book changed = book();
        changed.variables.removeAt(m_table->currentRow());
        studio.editBook(Tr::tr("Remove variable"), changed);
    });
    connect(m_table, &ValuesTable::renamed, this, [this, &studio](int row, const QString& name) {
        if (name == book().variables.at(row).name ||
            !studio.editBook(Tr::tr("Rename variable"), withVariableRenamed(book(), row, name))) {
            refresh(false);
        }
    });
    connect(m_table, &ValuesTable::valueChanged, this, [this, &studio](int row, int value) {
        Book changed = book();
        changed.variables[row].initial = value;
        studio.editBook(Tr::tr("Change first value"), changed);
    });
}

void VariablesPane::refresh(bool /*isAnother*/)
{
    m_table->showValues(book().variables);
    m_remove->setEnabled(m_table->currentRow() >= 0);
}

void VariablesPane::add(Variable::Kind kind)
{
    const bool isFlag = kind == Variable::Kind::Flag;
    askForText(this, isFlag ? Tr::tr("Add a flag") : Tr::tr("Add a counter"),
               isFlag ? Tr::tr("Its name, such as has_key:") : Tr::tr("Its name, such as gold:"), {},
               [this, kind](QString name) {
                   studio().editBook(Tr::tr("Add variable"),
                                     withNewVariable(book(), name.replace(' ', '_'), kind));
               });
}

} // namespace plotloom
