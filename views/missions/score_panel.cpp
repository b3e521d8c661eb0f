#include "views/missions/score_panel.h"

#include "views/common/charts/figure_view.h"
#include "views/common/pickers.h"
#include "views/common/widgets.h"

#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QSignalBlocker>

#include <cmath>
#include <limits>

namespace plotloom {
namespace {

QLabel* makeNumberLabel(const QString& objectName = {}, theme::Text style = theme::Text::Body)
{
    QLabel* label = makeLabel({}, style);
    label->setObjectName(objectName);
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    return label;
}

QString costText(double cost, std::optional<double> before = {})
{
    const auto text = [](double value) { return QLocale().toString(value, 'f', 3); };
    if (!before || text(*before) == text(cost)) {
        return text(cost);
    }
    return QString("%1 (%2%3)")
        .arg(text(cost), QString(cost > *before ? "+" : "−"), text(std::abs(cost - *before)));
}

QDoubleSpinBox* makeSettingBox(const QString& objectName, const QString& accessibleName, double most,
                               int decimals)
{
    QDoubleSpinBox* box = named(new QDoubleSpinBox, objectName, accessibleName);
    box->setDecimals(decimals);
    box->setMaximum(most);
    box->setKeyboardTracking(false);
    return box;
}

void showQuietly(QDoubleSpinBox* box, double value)
{
    const QSignalBlocker quiet(box);
    if (box->value() != value) {
        box->setValue(value);
    }
}

} // namespace

ScorePanel::ScorePanel(Studio& studio, DesignSession& session)
    : m_studio(studio), m_session(session), m_total(makeNumberLabel("totalCost", theme::Text::Strong)),
      m_patterns(makeHint()), m_reset(makeButton("resetWeights", Tr::tr("Use the domain's weights"))),
      m_convergence(new FigureView), m_model(new Picker("missionModel")), m_spacing(new Picker("spacing")),
      m_seed(makeSettingBox("missionSeed", Tr::tr("Seed"), std::numeric_limits<Seed>::max(), 0))
{
    m_convergence->setObjectName("convergence");
    m_convergence->setMinimumHeight(290);
    m_convergence->setEmptyText(Tr::tr("This mission did not come straight from a search."));
    QFrame* page = makeFrame("pane");
    QVBoxLayout* column = stackIn(page, theme::gap, theme::smallGap + 2);
    column->addLayout(makeParts());
    column->addWidget(m_reset, 0, Qt::AlignLeft);
    column->addWidget(m_convergence, 1);
    column->addWidget(m_patterns);
    column->addLayout(makeSettings());
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    connect(m_reset, &QPushButton::clicked, this, [this] {
        MissionDraft draft = m_session.draft();
        draft.weights.reset();
        m_session.reroll(m_reset->text(), draft);
    });
}

QLayout* ScorePanel::makeParts()
{
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(0, 1);
    const QStringList headings{Tr::tr("Lower is better"), Tr::tr("Value"), Tr::tr("Weight"), Tr::tr("Cost")};
    for (int column = 0; column < headings.size(); ++column) {
        QLabel* heading = makeLabel(headings[column], theme::Text::Small);
        heading->setProperty("role", "faint");
        grid->addWidget(heading, 0, column, column == 0 ? Qt::AlignLeft : Qt::AlignRight);
    }
    for (const FitnessPart part : fitnessParts) {
        const Row row{makeNumberLabel(),
                      makeSettingBox("weight:" + fitnessKey(part),
                                     Tr::tr("Weight of %1").arg(fitnessName(part)), heaviestWeight, 2),
                      makeNumberLabel()};
        m_rows += row;
        QLabel* name = makeLabel(fitnessName(part));
        name->setWordWrap(true);
        name->setToolTip(plainToolTip(fitnessHelp(part)));
        row.weight->setSingleStep(0.5);
        int column = 0;
        for (QWidget* widget : QList<QWidget*>{name, row.value, row.weight, row.cost}) {
            grid->addWidget(widget, int(m_rows.size()), column++);
        }
        connect(row.weight, &QDoubleSpinBox::valueChanged, this,
                [this, part, gesture = m_studio.document().newGesture()](double weight) {
                    takeWeight(part, weight, gesture);
                });
    }
    QLabel* total = makeLabel(Tr::tr("Total"), theme::Text::Strong);
    total->setToolTip(Tr::tr("The fitness that the genetic algorithm makes as small as it can"));
    grid->addWidget(total, int(m_rows.size()) + 1, 0);
    grid->addWidget(m_total, int(m_rows.size()) + 1, 1, 1, 3);
    return grid;
}

QLayout* ScorePanel::makeSettings()
{
    m_spacing->addItems({Tr::tr("By the events' durations"), Tr::tr("Evenly")});
    auto* form = new QFormLayout;
    form->addRow(Tr::tr("Model"), m_model);
    form->addRow(Tr::tr("Spacing"), m_spacing);
    form->addRow(Tr::tr("Seed"), m_seed);
    connect(m_model, &QComboBox::activated, this, [this] { m_session.setModel({m_model->currentId()}); });
    connect(m_spacing, &QComboBox::activated, this, [this](int index) {
        MissionDraft draft = m_session.draft();
        if (std::exchange(draft.spacing, Spacing(index)) != Spacing(index)) {
            m_session.reroll(Tr::tr("Change spacing"), draft);
        }
    });
    connect(m_seed, &QDoubleSpinBox::valueChanged, this, [this](double seed) {
        MissionDraft draft = m_session.draft();
        draft.seed = Seed(seed);
        m_session.reroll(Tr::tr("Change seed"), draft);
    });
    return form;
}

void ScorePanel::takeWeight(FitnessPart part, double weight, int gesture)
{
    MissionDraft draft = m_session.draft();
    draft.weights =
        draft.weights.value_or(m_session.shown() ? m_session.shown()->domain().weights : FitnessWeights());
    (*draft.weights)[part] = weight;
    m_session.reroll(Tr::tr("Change weight"), draft, gesture);
}

void ScorePanel::refresh()
{
    const MissionDraft& draft = m_session.draft();
    QList<StoredModel> models = m_studio.project().models;
    models.removeIf([](const StoredModel& model) { return model.kind != PluginKind::Skills; });
    m_model->list(models, m_session.model(), Tr::tr("The newest"));
    m_spacing->setCurrentIndex(int(draft.spacing));
    showQuietly(m_seed, draft.seed);

    const DesignSession::Shown* shown = m_session.shown();
    const Mission mission = shown ? shown->mission() : Mission();
    const FitnessWeights usual = shown ? shown->domain().weights : FitnessWeights();
    const auto before = shown && shown->request.draft.isHeldFor(shown->request.aim)
                            ? shown->request.draft.beforeEdit
                            : std::nullopt;
    m_reset->setVisible(draft.weights.value_or(usual) != usual);
    for (const FitnessPart part : fitnessParts) {
        const Row& row = m_rows[int(part)];
        row.value->setText(costText(mission.fitness.values[part]));
        row.cost->setText(costText(mission.fitness.weighted(part),
                                   before ? std::optional(before->weighted(part)) : std::nullopt));
        showQuietly(row.weight, draft.weights.value_or(usual)[part]);
    }
    m_total->setText(costText(mission.fitness.cost(), before ? std::optional(before->cost()) : std::nullopt));
    QStringList patterns;
    for (const PatternMatch& match : mission.patterns) {
        patterns += (match.isWanted ? Tr::tr("Wanted: %1, found %n time(s)", nullptr, match.count)
                                    : Tr::tr("Unwanted: %1, found %n time(s)", nullptr, match.count))
                        .arg(match.name);
    }
    m_patterns->setText(patterns.join('\n'));
    m_convergence->setFigure(convergenceFigure(mission.convergence));
}

} // namespace plotloom
