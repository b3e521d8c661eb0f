#include "views/experiments/ready_made_form.h"

#include "views/common/pickers.h"
#include "views/common/widgets.h"

#include <QFormLayout>

namespace plotloom {

ReadyMadeForm::ReadyMadeForm(Studio& studio, ProjectActions& actions)
    : RecipeForm(studio, actions, Tr::tr("Run study")), m_choice(new Picker("readyMade"))
{
    m_choice->setAccessibleName(Tr::tr("Study"));
    for (int index = 0; index < experiments().size(); ++index) {
        if (experiments()[index].id != sweepId) {
            m_choice->addItem(experiments()[index].title, index);
        }
    }
    addSection({})->addRow(m_choice);
    QLabel* help = addNote();
    help->setObjectName("studyHelp");
    addCommonSections(Tr::tr("Design", "of a study"));

    const auto showChoice = [this, help] {
        setExperiment(experiments()[m_choice->currentData().toInt()]);
        help->setText(experiment().help);
    };
    connect(m_choice, &QComboBox::currentIndexChanged, this, showChoice);
    showChoice();
}

bool ReadyMadeForm::choose(const QString& experiment)
{
    const auto found = std::ranges::find(experiments(), experiment, &Experiment::id);
    const int entry = m_choice->findData(int(found - experiments().begin()));
    if (entry >= 0) {
        m_choice->setCurrentIndex(entry);
    }
    return entry >= 0;
}

void ReadyMadeForm::showRun(const Run& run)
{
    if (choose(run.recipe.experiment)) {
        RecipeForm::showRun(run);
    }
}

} // namespace plotloom
