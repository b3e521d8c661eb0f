#include "views/missions/saved_page.h"

#include "model/project/missions/mission_export.h"
#include "views/common/focus.h"
#include "views/common/panes.h"
#include "views/common/text_table_view.h"
#include "views/common/widgets.h"
#include "views/missions/mission_export_menu.h"
#include "views/missions/mission_text.h"

#include <QTableView>

namespace plotloom {

SavedPage::SavedPage(Studio& studio, ProjectActions& actions, QAction* design)
    : Workspace(studio, actions), m_design(design), m_reading(studio.jobs(), 0), m_table(new TextTableView),
      m_origin(makeHint()), m_text(new MissionText("savedText"))
{
    m_table->setObjectName("savedMissions");
    m_table->setHeadingVisible(false);
    m_table->grid()->setAccessibleName(Tr::tr("Saved missions"));
    m_table->grid()->setSelectionMode(QAbstractItemView::SingleSelection);
    m_origin->setObjectName("savedOrigin");
    m_origin->setContentsMargins(theme::gap + 2, theme::gap, theme::gap, 0);
    QFrame* list = makeFrame("pane");
    stackIn(list, theme::smallGap)->addWidget(m_table);
    QFrame* story = makeFrame("pane");
    QVBoxLayout* storyColumn = stackIn(story);
    storyColumn->addWidget(m_origin);
    storyColumn->addWidget(m_text, 1);
    QVBoxLayout* column = stackIn(content());
    column->addWidget(makeHeader());
    column->addWidget(new Panes("saved", Qt::Horizontal, {{list, 60}, {story, 40}}), 1);
    passFocusOn(content(), m_table->grid());

    connect(m_table->grid()->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &SavedPage::readChosen);
    connect(m_table->grid(), &QTableView::doubleClicked, this, &SavedPage::open);
    connect(&studio.document(), &Document::changed, this, [this](const Edit& edit) {
        if (edit.has<Exchange<Record>>()) {
            invalidate();
        }
    });
}

QWidget* SavedPage::makeHeader()
{
    QPushButton* opener = makePrimaryButton("openMission", Tr::tr("Open"), "folder2-open");
    opener->setToolTip(Tr::tr("Go on designing it, with its player, curve, model and seed"));
    QPushButton* exporter = makeButton("exportSaved", Tr::tr("Export"), "box-arrow-up");
    exporter->setMenu(makeMissionExportMenu(
        studio(), this, [this] { return m_chosen ? QList{*m_chosen} : QList<SavedMission>(); }));
    QPushButton* renamer = makeButton("renameMission", Tr::tr("Rename…"));
    QPushButton* remover = makeButton("deleteMission", Tr::tr("Delete"), "trash");
    connect(opener, &QPushButton::clicked, this, &SavedPage::open);
    connect(renamer, &QPushButton::clicked, this, &SavedPage::rename);
    connect(remover, &QPushButton::clicked, this,
            [this] { studio().accept(removeSavedMission(m_records.at(row()))); });
    auto* header = new HeaderBar;
    for (QPushButton* button : {opener, exporter, renamer, remover}) {
        header->add(button);
    }
    header->addStretch();
    return header;
}

std::optional<Workspace::Need> SavedPage::need() const
{
    if (studio().project().recordsOf(savedMissionKind).isEmpty()) {
        return Need{"bookmark-plus", Tr::tr("No mission has been saved yet"),
                    Tr::tr("Press Save when you have one that you like. It is kept here with its seed, model "
                           "and curve."),
                    m_design};
    }
    return std::nullopt;
}

int SavedPage::row() const
{
    return std::clamp(m_table->grid()->currentIndex().row(), 0, int(m_records.size()) - 1);
}

void SavedPage::refresh()
{
    const int chosen = m_table->grid()->currentIndex().row();
    const qsizetype before = std::exchange(m_records, studio().project().recordsOf(savedMissionKind)).size();
    const int last = int(m_records.size()) - 1;
    m_table->setTable(savedMissionTable(studio().project()));
    m_table->grid()->selectRow(m_records.size() > before ? last : std::clamp(chosen, 0, last));
    readChosen();
}

void SavedPage::readChosen()
{
    m_chosen.reset();
    m_reading.request(
        [record = m_records.at(row())](Progress& /*progress*/) { return savedMissionOf(record); },
        [this](const Result<SavedMission>& saved) {
            m_origin->setText(saved ? describeOrigin(*saved) : inOneLine({saved.error()}));
            m_text->setMessage({});
            if (saved) {
                m_chosen = *saved;
                m_text->setMission(saved->mission, saved->domain);
            }
        });
}

void SavedPage::open()
{
    if (m_chosen) {
        Q_EMIT openingWanted(SavedMission(*m_chosen));
    }
}

void SavedPage::rename()
{
    askForText(this, Tr::tr("Rename mission"), Tr::tr("What should the mission be called?"),
               m_records.at(row()).name, [this, id = m_records.at(row()).id](const QString& name) {
                   if (const Record* before = findById(m_records, id); before && before->name != name) {
                       Record renamed = *before;
                       renamed.name = unusedName(name, namesOf(m_records));
                       studio().document().commit(replacement(Tr::tr("Rename mission"), *before, renamed));
                   }
               });
}

} // namespace plotloom
