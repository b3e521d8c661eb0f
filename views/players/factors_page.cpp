#include "views/players/factors_page.h"

#include "model/analysis/factor_tables.h"
#include "model/core/backend_failure.h"
#include "model/figure/table_export.h"
#include "model/project/models/player_analysis.h"
#include "views/common/file_export.h"
#include "views/common/panes.h"
#include "views/players/factor_charts.h"
#include "views/players/stability_pane.h"
#include "views/players/type_list.h"

#include <QMenu>
#include <QStackedLayout>

namespace plotloom {

FactorsPage::FactorsPage(Studio& studio, ProjectActions& actions)
    : m_studio(studio), m_actions(actions), m_reanalyse(this, [this] { analyse(); }),
      m_types(new TypeList(studio)), m_charts(new FactorCharts(studio)), m_exportMenu(new QMenu(this)),
      m_pages(new QStackedLayout(this))
{
    m_pages->addWidget(new Panes("types", Qt::Horizontal, {{m_charts, 70}, {m_types, 30}}));
    connect(m_exportMenu, &QMenu::aboutToShow, this, &FactorsPage::fillExportMenu);
    connect(m_charts->stability(), &StabilityPane::found, this, &FactorsPage::present);
    // If it delivers, that follows at once and takes this page down again.
    connect(&studio.jobs(), &Jobs::ended, this, [this](const Jobs::Handle& job) {
        if (job == m_job && (!m_space || job->progress.isCancelled())) {
            m_space.reset();
            inviteToRetry(Tr::tr("The work was stopped before it was done."));
        }
    });
}

void FactorsPage::refresh(PluginKind kind, ModelId model)
{
    m_kind = kind;
    if (std::exchange(m_model, model) != model) {
        m_space.reset();
        m_inputs = {};
        if (m_job) {
            std::exchange(m_job, {})->progress.cancel();
        }
    }
    m_reanalyse.request();
}

void FactorsPage::fillExportMenu()
{
    using analysis::FactorsOf;
    m_exportMenu->clear();
    const analysis::FactorSpace space = m_space.value_or(analysis::FactorSpace());
    const auto add = [&](const QString& text, const QString& file, FactorsOf what, bool isOffered) {
        QAction* action = m_exportMenu->addAction(text, this, [this, space, file, what] {
            offerTableExport(m_studio, this, file,
                             [space, what] { return analysis::factorsToCsv(space, what); });
        });
        action->setEnabled(isOffered);
    };
    add(Tr::tr("Players' factors and types…"), "players.csv", FactorsOf::Players, m_space.has_value());
    add(space.skills ? Tr::tr("Tasks' factors and biases…") : Tr::tr("Loadings…"), "loadings.csv",
        FactorsOf::Items, !space.loadings.isEmpty() || !space.itemBiases.isEmpty());
    if (space.skills) {
        add(Tr::tr("Time factors…"), "time-factors.csv", FactorsOf::Time, !space.timeFactors.isEmpty());
    }
    m_exportMenu->addSeparator();
    for (const auto& [kind, file] : {std::pair<QString, QString>("Markdown", "types.md"),
                                     {"LaTeX", "types.tex"},
                                     {"CSV", "types.csv"}}) {
        const auto write = [this, space, name = file] {
            offerTableExport(m_studio, this, name, [space, name] {
                return tableFormatOf(name).map(
                    [&](TableFormat format) { return renderTable(analysis::typesTable(space), format); });
            });
        };
        QAction* action = m_exportMenu->addAction(Tr::tr("Table of the types as %1…").arg(kind), this, write);
        action->setObjectName(file);
        action->setEnabled(m_space.has_value());
    }
}

void FactorsPage::analyse()
{
    const Project& project = m_studio.project();
    const StoredModel* model = findById(project.models, m_model);
    if (!model) {
        inviteToTrain();
        return;
    }
    const int clusters = m_space && m_space->hasOwnTypes ? std::get<int>(m_inputs) : clusterCountOf(*model);
    const Inputs inputs(m_model, clusters, project.dataRevision(m_kind),
                        m_kind == PluginKind::Stories ? project.books : QList<Book>());
    if (std::exchange(m_inputs, inputs) == inputs) {
        present();
        return;
    }
    if (m_job) {
        m_job->progress.cancel();
    }
    if (!m_space) {
        invite(Tr::tr("Placing the players…"),
               Tr::tr("Each player is folded into the model from their own data."), {});
    }
    m_charts->stability()->forget();
    m_job = m_studio.jobs().run(
        Tr::tr("Placing the players"), this,
        [project, &registry = m_studio.registry(), stored = *model](Progress& progress) {
            return catchingBackendFailure([&] { return analyseModel(project, registry, stored, progress); });
        },
        [this](const Result<analysis::FactorSpace>& space) {
            m_space = space ? std::optional(*space) : std::nullopt;
            m_charts->stability()->forget();
            if (!space) {
                inviteToRetry(space.error().toText());
            }
            present();
        });
}

void FactorsPage::present()
{
    const StoredModel* model = findById(m_studio.project().models, m_model);
    if (!model || !m_space) {
        return;
    }
    m_space->nameTypes(model->typeNames);
    m_charts->setSpace(*model, *m_space);
    m_types->describe(*model, *m_space, m_charts->stability()->findings());
    m_pages->setCurrentIndex(0);
}

void FactorsPage::invite(const QString& title, const QString& text, const QList<QWidget*>& buttons)
{
    if (m_invitation) {
        m_invitation->deleteLater();
    }
    m_invitation = makeInvitation(theme::icon("people", theme::colours().accent), title, text, buttons);
    m_pages->addWidget(m_invitation);
    m_pages->setCurrentWidget(m_invitation);
}

void FactorsPage::inviteToTrain()
{
    const Project& project = m_studio.project();
    const bool isStories = m_kind == PluginKind::Stories;
    const bool hasData = isStories ? !project.ratingBatches.isEmpty() : !project.playBatches.isEmpty();
    invite(isStories ? Tr::tr("No story model yet") : Tr::tr("No skill model yet"),
           hasData ? Tr::tr("A model finds the kinds of player in the data. The Data page has its settings.")
                   : Tr::tr("Player types are learned from data. Import some, and then train a model."),
           {makeButton(hasData ? m_actions.trainAction(m_kind) : m_actions.importAction(m_kind), true)});
}

void FactorsPage::inviteToRetry(const QString& why)
{
    QPushButton* again = makePrimaryButton("analyseAgain", Tr::tr("Try again"));
    connect(again, &QPushButton::clicked, this, [this] {
        m_inputs = {};
        analyse();
    });
    invite(Tr::tr("The players could not be placed"), why, {again});
}

} // namespace plotloom
