#include "views/players/stability_pane.h"

#include "model/project/models/player_analysis.h"
#include "model/project/models/training.h"
#include "views/common/panes.h"
#include "views/common/text_table_view.h"
#include "views/common/widgets.h"
#include "views/players/linked_view.h"

#include <QCheckBox>
#include <QSpinBox>

namespace plotloom {

StabilityPane::StabilityPane(Studio& studio)
    : m_studio(studio), m_runs(new QSpinBox), m_halves(new QCheckBox(Tr::tr("On half of the players"))),
      m_check(makePrimaryButton("checkStability", Tr::tr("Check stability"), "dice-5")),
      m_chart(new LinkedView(studio, "stabilityChart", Tr::tr("Stability"))),
      m_table(named(new TextTableView, "stabilityTable", Tr::tr("Stability")))
{
    m_table->showNoteAsHeading();
    m_runs->setObjectName("stabilityRuns");
    m_runs->setRange(1, StabilityRequest::mostRuns);
    m_runs->setValue(StabilityRequest().runs);
    m_halves->setObjectName("stabilityHalves");
    m_halves->setToolTip(
        Tr::tr("A harder test: each run sees another random half. It also tests a method that "
               "gives the same model for every seed."));
    auto* controls = new HeaderBar;
    controls->addLabelled(Tr::tr("Other seeds"), m_runs);
    controls->add(m_halves);
    controls->addStretch();
    controls->add(m_check);
    QVBoxLayout* layout = stackIn(this);
    layout->addWidget(controls);
    layout->addWidget(new Panes("stability", Qt::Vertical, {{m_chart, 60}, {m_table, 40}}), 1);

    connect(m_check, &QPushButton::clicked, this, &StabilityPane::check);
    connect(&studio.jobs(), &Jobs::ended, this, [this](const Jobs::Handle& job) {
        if (job == m_job) {
            m_check->setEnabled(true);
        }
    });
}

void StabilityPane::setSpace(const StoredModel& model, const analysis::FactorSpace& space)
{
    m_model = model;
    m_space = space;
    present();
}

void StabilityPane::forget()
{
    if (m_job) {
        m_job->progress.cancel();
    }
    m_findings.reset();
}

void StabilityPane::check()
{
    setFocus();
    m_check->setEnabled(false);
    const StabilityRequest request{m_runs->value(), m_halves->isChecked()};
    m_job = m_studio.jobs().run(
        Tr::tr("Checking stability"), this,
        [project = m_studio.project(), &registry = m_studio.registry(), model = m_model, space = m_space,
         request](Progress& progress) {
            return checkStability(project, registry, model, space, request, progress);
        },
        [this](const Result<analysis::Stability>& findings) {
            Q_EMIT m_studio.reported(findings
                                         ? staleModelWarning(m_studio.project(), m_model.kind, m_model.name)
                                         : Diagnostics{findings.error()});
            if (findings) {
                m_findings = *findings;
                present();
                Q_EMIT found();
            }
        });
}

void StabilityPane::present()
{
    m_table->setVisible(m_findings.has_value());
    m_table->setTable(m_findings ? analysis::stabilityTable(m_space, *m_findings) : TextTable());
    m_chart->setRecipe([space = m_space, findings = m_findings](Progress& /*progress*/) {
        return findings ? analysis::stabilityFigure(space, *findings)
                        : analysis::LinkedFigure::lacking(Tr::tr(
                              "A type that is real comes back when the model is trained again with another "
                              "seed. “Check stability” does that, and stores nothing."));
    });
}

} // namespace plotloom
