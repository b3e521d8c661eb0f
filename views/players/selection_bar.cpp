#include "views/players/selection_bar.h"

#include "model/project/data/player_data.h"
#include "views/common/widgets.h"

namespace plotloom {

SelectionBar::SelectionBar(Studio& studio)
    : m_studio(studio), m_text(makeLabel()), m_preview(makeButton("previewPlayer", {})),
      m_rows(makeButton("showPlayersRows", Tr::tr("Show their rows"))),
      m_delete(makeButton("deletePlayers", Tr::tr("Delete players"))),
      m_clear(makeButton("clearPlayers", Tr::tr("Select none")))
{
    setProperty("role", "footer");
    m_text->setObjectName("selectedPlayers");
    m_text->setWordWrap(true);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_delete->setToolTip(
        Tr::tr("Remove their ratings, plays, recorded readings and names. Undo brings them back."));
    QHBoxLayout* row = rowOf({m_text, m_preview, m_rows, m_delete, m_clear});
    row->setContentsMargins(theme::gap, theme::smallGap, theme::gap, theme::smallGap);
    row->setStretch(0, 1);
    setLayout(row);

    Selection& selection = studio.selection();
    connect(&selection, &Selection::playersChanged, this, &SelectionBar::describe);
    connect(m_preview, &QPushButton::clicked, this, &SelectionBar::preview);
    connect(m_rows, &QPushButton::clicked, this, &SelectionBar::rowsWanted);
    connect(m_delete, &QPushButton::clicked, this, &SelectionBar::deletePlayers);
    connect(m_clear, &QPushButton::clicked, this, [this, &selection] {
        setFocus();
        selection.selectPlayers({});
    });
}

void SelectionBar::setModel(PluginKind kind, ModelId model)
{
    m_kind = kind;
    m_model = model;
    describe();
}

void SelectionBar::describe()
{
    const QStringList& players = m_studio.selection().players();
    m_text->setText(
        players.isEmpty()
            ? Tr::tr("Select players in a table, or drag round them in a chart.")
            : Tr::tr("%Ln player(s) selected: %1", nullptr, int(players.size())).arg(listSome(players)));
    for (QPushButton* button : {m_rows, m_delete, m_clear}) {
        button->setEnabled(!players.isEmpty());
    }
    const bool isStories = m_kind == PluginKind::Stories;
    QString obstacle;
    if (!m_model) {
        obstacle = Tr::tr("Train a model first");
    } else if (isStories && m_studio.project().books.isEmpty()) {
        obstacle = Tr::tr("The project has no book");
    } else if (players.isEmpty() || (isStories && players.size() > 1)) {
        obstacle = Tr::tr("Select one player");
    }
    m_preview->setText(isStories ? Tr::tr("Preview story") : Tr::tr("Preview mission"));
    m_preview->setEnabled(obstacle.isEmpty());
    m_preview->setToolTip(obstacle);
}

void SelectionBar::preview()
{
    const Subject subject{m_model, m_studio.selection().players()};
    if (m_kind == PluginKind::Stories) {
        Q_EMIT m_studio.storyRequested(subject);
    } else {
        Q_EMIT m_studio.missionRequested(subject);
    }
}

void SelectionBar::deletePlayers()
{
    // Or the disabled button hands the focus to a field, which keeps Undo to itself.
    setFocus();
    m_studio.run(Tr::tr("Deleting players"),
                 [players = m_studio.selection().players()](const Project& project, Progress& /*progress*/) {
                     return plotloom::deletePlayers(project, players);
                 });
    m_studio.selection().selectPlayers({});
}

} // namespace plotloom
