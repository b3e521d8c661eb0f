#include "views/experiments/recipe_form.h"

#include "model/project/data/population.h"
#include "model/project/stories/recorded_readings.h"
#include "model/story/style_labels.h"
#include "views/common/focus.h"
#include "views/common/form_wheel.h"
#include "views/common/pickers.h"
#include "views/common/widgets.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QScrollArea>
#include <QSpinBox>

namespace plotloom {
namespace {

struct Lack {
    QString text;
    QAction* supply = nullptr;
};

Lack lackOf(const Experiment& experiment, const Project& project, const ProjectActions& actions)
{
    using Need = Experiment::Need;
    const bool isStories = experiment.kind == PluginKind::Stories;
    if (experiment.need == Need::Data &&
        (isStories ? project.ratingBatches.isEmpty() : project.playBatches.isEmpty())) {
        return {isStories ? Tr::tr("This needs ratings.") : Tr::tr("This needs a play log."),
                actions.importAction(experiment.kind)};
    }
    if (experiment.need == Need::Labels && labelledBooks(project.books).isEmpty()) {
        return {Tr::tr("Simulated readers need a book with style labels."),
                project.books.isEmpty() ? actions.importBook : actions.importStyleLabels};
    }
    if (experiment.need == Need::Game && project.domains.isEmpty()) {
        return {Tr::tr("Simulated players need a game."), actions.addSpellBattles};
    }
    if (experiment.need == Need::Readings && project.recordsOf(readingKind).isEmpty()) {
        return {Tr::tr("No readings have been recorded yet. Serve the project in study mode, and give its "
                       "address to some readers.")};
    }
    return {};
}

void collectFields(const QLayout* layout, QList<QWidget*>& fields)
{
    for (int i = 0; i < layout->count(); ++i) {
        QWidget* widget = layout->itemAt(i)->widget();
        if (widget && widget->focusPolicy() != Qt::NoFocus) {
            fields += widget;
        } else if (widget && widget->layout()) {
            collectFields(widget->layout(), fields);
        }
    }
}

} // namespace

RecipeForm::RecipeForm(Studio& studio, ProjectActions& actions, const QString& runText)
    : m_studio(studio), m_actions(actions), m_population(new Picker("population")),
      m_seed(named(new QSpinBox, "seed", Tr::tr("Seed"))), m_run(new QAction(runText, this)),
      m_state(makeHint()), m_supply(makeButton("supplyNeed", {}))
{
    auto* sheet = new QWidget;
    m_sections = stackIn(sheet, theme::gap, theme::gap);
    m_sections->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setWidgetResizable(true);
    scroll->setWidget(sheet);

    m_run->setObjectName("runExperiment");
    m_run->setData("play-fill");
    m_state->setObjectName("recipeState");
    QFrame* footer = makeFrame("footer");
    QVBoxLayout* below = stackIn(footer, theme::gap, theme::smallGap);
    below->addWidget(m_state);
    below->addWidget(m_supply);
    below->addWidget(makeButton(m_run, true));
    QVBoxLayout* column = stackIn(this);
    column->addWidget(scroll, 1);
    column->addWidget(footer);
    setMinimumWidth(fontMetrics().averageCharWidth() * 42);

    connect(m_run, &QAction::triggered, this, [this] { Q_EMIT requested(recipe()); });
    connect(m_supply, &QPushButton::clicked, this, [this] { m_supplyAction->trigger(); });
}

QFormLayout* RecipeForm::addSection(const QString& title)
{
    auto* section = new QWidget;
    auto* form = new QFormLayout(section);
    form->setContentsMargins({});
    form->setHorizontalSpacing(theme::smallGap);
    form->setVerticalSpacing(theme::smallGap);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    if (!title.isEmpty()) {
        form->addRow(makeLabel(title, theme::Text::Strong));
    }
    m_sections->insertWidget(m_sections->count() - 1, section);
    return form;
}

QLabel* RecipeForm::addNote()
{
    QLabel* note = makeHint();
    m_sections->insertWidget(m_sections->count() - 1, note);
    return note;
}

void RecipeForm::addCommonSections(const QString& optionsTitle)
{
    m_options = addSection(optionsTitle);
    m_population->addItems({Tr::tr("Everyone"), Tr::tr("People"), Tr::tr("Simulated players")});
    m_seed->setRange(0, std::numeric_limits<int>::max());
    m_seed->setValue(1);
    m_seed->setToolTip(Tr::tr("The same seed gives the same results."));
    QFormLayout* common = addSection({});
    common->addRow(Tr::tr("Whose data"), m_population);
    common->addRow(Tr::tr("Seed"), m_seed);
    m_others = addSection(Tr::tr("Also measure"));
}

void RecipeForm::setExperiment(const Experiment& experiment)
{
    m_experiment = experiment;
    showSettingRows(m_options, experiment.options, m_optionFields);
    for (QWidget* field : std::as_const(m_optionFields)) {
        if (auto* line = qobject_cast<QLineEdit*>(field); line && line->text().isEmpty()) {
            line->setPlaceholderText(Tr::tr("Optional"));
        }
    }
    auto* split = qobject_cast<QComboBox*>(m_optionFields.value("split"));
    if (QWidget* foldIn = m_optionFields.value("fold-in"); split && foldIn) {
        const auto follow = [this, split, foldIn] {
            m_options->setRowVisible(foldIn, split->currentData() == "player");
        };
        connect(split, &QComboBox::currentIndexChanged, foldIn, follow);
        follow();
    }
    m_options->parentWidget()->setVisible(!experiment.options.isEmpty());
    m_others->parentWidget()->setVisible(experiment.need != Experiment::Need::Readings);
    RecipeForm::refresh();
    tidy();
}

void RecipeForm::listBackends()
{
    const QList<PluginInfo> backends = m_studio.registry().plugins(m_experiment.kind);
    const auto isListed = [this](const PluginInfo& backend) { return m_otherBackends.contains(backend.id); };
    if (backends.size() == m_otherBackends.size() && std::ranges::all_of(backends, isListed)) {
        return;
    }
    for (QCheckBox* box : std::exchange(m_otherBackends, {})) {
        m_others->removeRow(box);
    }
    for (const PluginInfo& backend : backends) {
        auto* box = new QCheckBox(QString(backend.name).replace('&', "&&"));
        box->setObjectName("also:" + backend.id);
        box->setToolTip(plainToolTip(backend.id + ": " + backend.help));
        connect(box, &QCheckBox::toggled, this, &RecipeForm::refresh);
        m_others->addRow(box);
        m_otherBackends.insert(backend.id, box);
    }
}

void RecipeForm::offerBackendsBut(const QString& backend)
{
    for (const auto& [id, box] : m_otherBackends.asKeyValueRange()) {
        m_others->setRowVisible(box, id != backend);
    }
}

void RecipeForm::tidy()
{
    const int labelWidth = fontMetrics().averageCharWidth() * 14;
    for (QLabel* label : findChildren<QLabel*>()) {
        if (label->buddy()) {
            label->setFixedWidth(labelWidth);
            label->setWordWrap(true);
            label->setMinimumHeight(2 * fontMetrics().height() - 4);
            label->buddy()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        }
    }
    QList<QWidget*> fields;
    collectFields(m_sections, fields);
    for (QCheckBox* box : std::as_const(m_otherBackends)) {
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    std::ranges::for_each(fields, leaveWheelToForm);
    for (qsizetype i = 1; i < fields.size(); ++i) {
        setTabOrder(fields[i - 1], fields[i]);
    }
    passFocusOn(this, fields.value(0));
}

void RecipeForm::refresh()
{
    listBackends();
    showState();
}

void RecipeForm::setSummary(const QString& text, bool isFault)
{
    m_summary = text;
    m_isFault = isFault;
    showState();
}

void RecipeForm::showState()
{
    const Lack lack = lackOf(m_experiment, m_studio.project(), m_actions);
    m_state->setText(lack.text.isEmpty() ? m_summary : lack.text);
    m_state->setVisible(!m_state->text().isEmpty());
    m_supplyAction = lack.supply;
    m_supply->setVisible(lack.supply != nullptr);
    m_supply->setText(lack.supply ? lack.supply->text().remove('&') : QString());
    m_run->setEnabled(lack.text.isEmpty() && !m_isFault);
}

void RecipeForm::showRun(const Run& run)
{
    const Recipe& recipe = run.recipe;
    showSettingValues(m_optionFields, recipe.options.toVariantMap());
    m_population->setCurrentIndex(int(recipe.population));
    m_seed->setValue(int(std::min<qint64>(recipe.seed, m_seed->maximum())));
    const QStringList others = recipe.backends.mid(recipe.experiment == sweepId ? 1 : 0);
    for (const auto& [id, box] : m_otherBackends.asKeyValueRange()) {
        box->setChecked(others.contains(id));
    }
}

Recipe RecipeForm::recipe() const
{
    Recipe recipe{.experiment = m_experiment.id,
                  .kind = m_experiment.kind,
                  .options = QJsonObject::fromVariantMap(settingsIn(m_optionFields)),
                  .population = Population(m_population->currentIndex()),
                  .seed = Seed(m_seed->value())};
    for (const auto& [id, box] : m_otherBackends.asKeyValueRange()) {
        if (box->isChecked() && m_experiment.need != Experiment::Need::Readings) {
            recipe.backends += id;
        }
    }
    return recipe;
}

} // namespace plotloom
