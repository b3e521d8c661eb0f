#include "views/plugins/plugins_workspace.h"

#include "model/extension/programs.h"
#include "model/extension/user_folder.h"
#include "model/project/models/missing_backends.h"
#include "views/common/focus.h"
#include "views/common/panes.h"
#include "views/common/widgets.h"
#include "views/plugins/add_program_dialog.h"
#include "views/plugins/plugin_details.h"

#include <QHeaderView>
#include <QScrollArea>
#include <QTreeWidget>

namespace plotloom {
namespace {

enum PluginColumn { NameColumn, IdColumn, OriginColumn, StateColumn };

QString pluginGroupOf(const PluginStatus& plugin)
{
    // In the order of PluginKind.
    const QStringList kinds{Tr::tr("Story backends"), Tr::tr("Skill backends"), Tr::tr("Formats")};
    return plugin.problem ? Tr::tr("Not available") : kinds.at(int(plugin.info.kind));
}

QStringList pluginCellsOf(const PluginStatus& plugin)
{
    if (plugin.info.file.isEmpty()) {
        return {plugin.info.name, plugin.info.id, {}, Tr::tr("Missing")};
    }
    // In the order of PluginStatus::Origin.
    const QStringList origins{Tr::tr("Built in"), Tr::tr("Your folder"), Tr::tr("Your program")};
    const QString working = plugin.info.command.isEmpty() ? Tr::tr("Loaded") : Tr::tr("Registered");
    return {plugin.info.name, plugin.info.id, origins.at(int(plugin.origin)),
            plugin.problem ? Tr::tr("Not loaded") : working};
}

/// What is wrong comes first, beginning with the backends that the project's models lack.
QList<PluginStatus> surveyForProject(const Project& project, const Registry& registry)
{
    QList<PluginStatus> plugins;
    for (const StoredModel& model : modelsWithoutBackend(project, registry)) {
        const PluginInfo lacking{
            .id = model.backend, .kind = model.kind, .name = Tr::tr("The backend of “%1”").arg(model.name)};
        plugins += PluginStatus{.info = lacking, .problem = missingBackend(model)};
    }
    plugins += surveyPlugins(registry);
    std::ranges::stable_partition(plugins, [](const PluginStatus& plugin) { return bool(plugin.problem); });
    return plugins;
}

} // namespace

WorkspaceInfo PluginsWorkspace::info()
{
    return {.views = {"plugins"},
            .title = Tr::tr("Plugins"),
            .help = Tr::tr("See what is installed, and add models of your own"),
            .icon = "plug",
            .manualPage = "backends.md"};
}

PluginsWorkspace::PluginsWorkspace(Studio& studio, ProjectActions& actions)
    : Workspace(studio, actions), m_summary(makeLabel()),
      m_list(named(new QTreeWidget, "pluginList", Tr::tr("Plugins"))), m_details(new PluginDetails(studio)),
      m_survey(studio.jobs(), 0)
{
    QPushButton* add = makePrimaryButton("addProgram", Tr::tr("Add a program…"), "plus-lg");
    add->setToolTip(Tr::tr("Use a model of your own, in Python or any other language"));
    QPushButton* rescan = makeButton("rescanPlugins", Tr::tr("Look again"), "arrow-counterclockwise");
    rescan->setToolTip(plainToolTip(Tr::tr("Look for new plugins in %1").arg(userPluginFolder())));
    m_summary->setObjectName("pluginSummary");
    auto* header = new HeaderBar;
    header->add(m_summary);
    header->addStretch();
    header->add(rescan);
    header->add(add);

    m_list->setHeaderLabels({Tr::tr("Name"), Tr::tr("Id"), Tr::tr("From"), Tr::tr("State")});
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(m_details);
    QVBoxLayout* layout = stackIn(content());
    layout->addWidget(header);
    layout->addWidget(new Panes("plugins", Qt::Horizontal, {{m_list, 3}, {scroller, 2}}), 1);
    passFocusOn(content(), m_list);

    connect(add, &QPushButton::clicked, this, &PluginsWorkspace::askForProgram);
    connect(rescan, &QPushButton::clicked, this, [this, &studio] {
        studio.jobs().run(
            Tr::tr("Looking for plugins"), this,
            [&registry = studio.registry()](Progress& /*progress*/) {
                registry.rescan();
                return true;
            },
            [this](bool /*done*/) { announceChange(); });
    });
    connect(m_details, &PluginDetails::removalWanted, this, &PluginsWorkspace::forgetProgram);
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item && item->parent()) {
            const PluginStatus& plugin = m_plugins.at(item->data(NameColumn, Qt::UserRole).toInt());
            m_currentFile = plugin.info.file;
            m_details->showPlugin(plugin);
        }
    });
    connect(&studio.document(), &Document::changed, this, [this](const Edit& edit) {
        if (edit.has<Exchange<StoredModel>>()) {
            invalidate();
        }
    });
}

void PluginsWorkspace::refresh()
{
    m_survey.request([project = studio().project(), &registry = studio().registry()](
                         Progress& /*progress*/) { return surveyForProject(project, registry); },
                     [this](const QList<PluginStatus>& plugins) { list(plugins); });
}

void PluginsWorkspace::list(const QList<PluginStatus>& plugins)
{
    m_list->clear();
    m_plugins = plugins;
    QTreeWidgetItem* group = nullptr;
    QTreeWidgetItem* current = nullptr;
    int failed = 0;
    for (int index = 0; const PluginStatus& plugin : plugins) {
        if (!group || group->text(NameColumn) != pluginGroupOf(plugin)) {
            group = new QTreeWidgetItem(m_list, {pluginGroupOf(plugin)});
            group->setFont(NameColumn, theme::font(theme::Text::Strong));
            group->setFlags(Qt::ItemIsEnabled);
        }
        auto* item = new QTreeWidgetItem(group, pluginCellsOf(plugin));
        item->setData(NameColumn, Qt::UserRole, index++);
        item->setIcon(StateColumn, plugin.problem ? theme::icon(Severity::Warning)
                                                  : theme::icon("check-lg", theme::colours().good));
        failed += plugin.problem ? 1 : 0;
        current =
            !current || (!m_currentFile.isEmpty() && plugin.info.file == m_currentFile) ? item : current;
    }
    m_list->expandAll();
    m_list->setCurrentItem(current);
    const QString available = Tr::tr("Plugins available: %1").arg(plugins.size() - failed);
    m_summary->setText(failed == 0 ? available : Tr::tr("%1. Not available: %2").arg(available).arg(failed));
}

void PluginsWorkspace::askForProgram()
{
    auto* dialog = new AddProgramDialog(studio(), this);
    connect(dialog, &AddProgramDialog::added, this, [this](const PluginInfo& program) {
        m_currentFile = program.file;
        announceChange();
        Q_EMIT studio().summarised(
            Tr::tr("Added “%1”. It is now among the methods to train with.").arg(program.name));
    });
    dialog->open();
}

void PluginsWorkspace::forgetProgram(const QString& id)
{
    studio().jobs().run(
        Tr::tr("Removing %1").arg(id), this,
        [id, &registry = studio().registry()](Progress& /*progress*/) { return removeProgram(registry, id); },
        [this, id](const Result<void>& removed) {
            announceChange();
            if (removed) {
                Q_EMIT studio().summarised(
                    Tr::tr("Removed “%1”. Its files and its models are untouched.").arg(id));
            } else {
                Q_EMIT studio().reported({removed.error()});
            }
        });
}

void PluginsWorkspace::announceChange()
{
    // Nothing is stored: the models are the same, but which of them can be used is not.
    const QList<StoredModel>& models = studio().project().models;
    Q_EMIT studio().reported({});
    Q_EMIT studio().document().changed({{}, {Exchange<StoredModel>{models, models}}});
}

} // namespace plotloom
