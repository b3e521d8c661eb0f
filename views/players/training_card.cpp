#include "views/players/training_card.h"

#include "model/project/data/population.h"
#include "views/common/form_wheel.h"
#include "views/common/live_line.h"
#include "views/common/pickers.h"
#include "views/common/plugin_form.h"
#include "views/common/widgets.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QScrollArea>
#include <QSpinBox>

namespace plotloom {

TrainingCard::TrainingCard(Studio& studio, ProjectActions& actions, PluginKind kind)
    : m_studio(studio), m_kind(kind), m_status(makeHint()), m_fields(new QFormLayout), m_name(new QLineEdit),
      m_population(new Picker("trainedPopulation")), m_measure(new Picker("trainedMeasure")),
      m_form(new PluginForm(Tr::tr("Method"), studio.registry(), kind)), m_seed(new QSpinBox)
{
    setObjectName(kindName(kind));
    m_status->setObjectName("modelStatus");
    for (QComboBox* choice : m_form->findChildren<QComboBox*>(Qt::FindDirectChildrenOnly)) {
        choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        leaveWheelToForm(choice);
    }

    const QAction* defaultTraining = actions.trainAction(kind);
    QPushButton* train = makePrimaryButton(defaultTraining->objectName(), defaultTraining->text(), "cpu");
    train->setEnabled(defaultTraining->isEnabled());
    connect(defaultTraining, &QAction::enabledChanged, train, &QWidget::setEnabled);
    connect(train, &QPushButton::clicked, this, [this, &actions] {
        // Or the disabled button hands the focus to a field, which keeps Undo to itself.
        setFocus();
        actions.train(request());
    });

    auto* page = new QWidget;
    QVBoxLayout* column = stackIn(page, theme::gap, theme::smallGap + 2);
    column->addWidget(makeLabel(kind == PluginKind::Stories ? Tr::tr("Story model") : Tr::tr("Skill model"),
                                theme::Text::Title));
    column->addWidget(m_status);
    column->addWidget(m_form);

    column->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(page);
    scroller->setMinimumWidth(280);
    QFrame* footer = makeFrame("footer");
    QVBoxLayout* below = stackIn(footer, theme::gap, theme::smallGap + 2);
    below->addLayout(makeFields());
    below->addWidget(train);
    QVBoxLayout* layout = stackIn(this);
    layout->addWidget(scroller, 1);
    layout->addWidget(footer);
    offer({}, false);
}

QLayout* TrainingCard::makeFields()
{
    m_name->setObjectName("modelName");
    m_name->setPlaceholderText(Tr::tr("A new name"));
    m_name->setToolTip(Tr::tr("A model of the same name is replaced"));
    leaveUndoToDocument(m_name);
    m_seed->setObjectName("trainedSeed");
    m_seed->setRange(0, std::numeric_limits<int>::max());
    m_seed->setValue(1);
    m_seed->setToolTip(Tr::tr("The same data, settings and seed give the same model"));
    m_population->setToolTip(Tr::tr("The data hold both people and simulated players"));
    m_population->setMinimumContentsLength(8);
    for (const Population population : {Population::Everyone, Population::People, Population::Simulated}) {
        m_population->addItem(populationTitle(population));
    }
    m_measure->setToolTip(Tr::tr("Which of the log's measures to learn"));
    m_measure->setMinimumContentsLength(8);

    m_fields->setRowWrapPolicy(QFormLayout::WrapLongRows);
    m_fields->addRow(Tr::tr("Learn from"), m_population);
    m_fields->addRow(Tr::tr("Measure"), m_measure);
    m_fields->labelForField(m_measure)->setObjectName("trainedMeasureLabel");
    m_fields->addRow(Tr::tr("Seed"), m_seed);
    m_fields->addRow(Tr::tr("Name"), m_name);
    return m_fields;
}

TrainRequest TrainingCard::request() const
{
    return {.kind = m_kind,
            .backend = m_form->plugin().id,
            .name = m_name->text().simplified(),
            .settings = m_form->settings(),
            .seed = Seed(m_seed->value()),
            .measure = m_measure->currentData().toString(),
            .population = Population(m_population->currentIndex())};
}

void TrainingCard::offer(const QStringList& measures, bool isMixed)
{
    const QVariant chosen = m_measure->currentData();
    m_measure->clear();
    for (const QString& measure : measures) {
        m_measure->addItem(measure.isEmpty() ? Tr::tr("performance") : measure, measure);
    }
    m_measure->setCurrentIndex(std::max(0, m_measure->findData(chosen)));
    m_population->setCurrentIndex(isMixed ? m_population->currentIndex() : 0);
    m_fields->setRowVisible(m_measure, measures.size() > 1);
    m_fields->setRowVisible(m_population, isMixed);
}

void TrainingCard::followNewestModel()
{
    const auto model = m_studio.project().model(m_kind, {});
    if (model && std::exchange(m_newest, model->id) != model->id) {
        m_form->choose(model->backend, model->settings.toVariantMap());
        m_seed->setValue(int(std::min<qint64>(model->seed, m_seed->maximum())));
    }
    if (!model) {
        m_status->setText(Tr::tr("Not trained yet."));
    } else if (m_studio.project().isOutOfDate(*model)) {
        m_status->setText(
            Tr::tr("“%1” is out of date: the data have changed since it was trained.").arg(model->name));
    } else {
        m_status->setText(
            Tr::tr("“%1” is up to date. See what it learned under Player types.").arg(model->name));
    }
}

} // namespace plotloom
