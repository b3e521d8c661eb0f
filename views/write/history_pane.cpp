#include "views/write/history_pane.h"

#include "model/project/books/snapshots.h"
#include "views/common/focus.h"
#include "views/common/widgets.h"

#include <QDateTime>
#include <QListWidget>
#include <QToolButton>
#include <QUndoView>

namespace plotloom {

HistoryPane::HistoryPane(Studio& studio)
    : BookPane(studio), m_snapshots(named(new QListWidget, "snapshots", Tr::tr("Snapshots")))
{
    QPushButton* take = makeButton("takeSnapshot", Tr::tr("Take a snapshot…"), "camera");
    QPushButton* compare = makeButton("compare", Tr::tr("Compare or restore…"));
    QToolButton* remove = makeToolButton("removeSnapshot", Tr::tr("Remove this snapshot"), "trash");
    QUndoView* steps = named(new QUndoView(studio.document().undoStack()), "undoSteps", Tr::tr("Steps"));
    steps->setEmptyLabel(Tr::tr("When the project was opened"));
    m_steps = steps;
    m_forPicked = {m_snapshots, compare, remove};
    for (QListView* list : {static_cast<QListView*>(m_snapshots), static_cast<QListView*>(steps)}) {
        list->setProperty("role", "queue");
        list->setFrameShape(QFrame::NoFrame);
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }
    QVBoxLayout* layout = stackIn(this, theme::gap, theme::smallGap);
    layout->addWidget(makeHint(Tr::tr("A snapshot keeps the book as it is, under a name.")));
    layout->addWidget(take);
    layout->addWidget(m_snapshots, 2);
    layout->addLayout(rowOf({compare, nullptr, remove}));
    layout->addSpacing(theme::gap);
    layout->addWidget(makeLabel(Tr::tr("Click a step to go back to it"), theme::Text::Strong));
    layout->addWidget(steps, 3);
    passFocusOn(this, take);

    const auto picked = [this] { return m_listed.at(std::max(m_snapshots->currentRow(), 0)); };
    connect(take, &QPushButton::clicked, this, &HistoryPane::takeSnapshot);
    connect(compare, &QPushButton::clicked, this, [this, picked] { Q_EMIT comparisonWanted(picked()); });
    connect(m_snapshots, &QListWidget::activated, compare, &QPushButton::click);
    connect(remove, &QToolButton::clicked, this,
            [&studio, picked] { studio.document().commit(removal(Tr::tr("Remove snapshot"), picked())); });
}

void HistoryPane::takeSnapshot()
{
    const QString suggestion =
        Tr::tr("Draft %1")
            .arg(std::ranges::count(studio().project().snapshots, book().id, &Snapshot::book) + 1);
    askForText(window(), Tr::tr("Take a snapshot"), Tr::tr("What should it be called?"), suggestion,
               [this](const QString& name) {
                   studio().run(Tr::tr("Taking a snapshot"),
                                [book = book(), name](const Project& /*project*/, Progress& /*progress*/) {
                                    return plotloom::takeSnapshot(book, name);
                                });
               });
}

void HistoryPane::refresh(bool /*isAnother*/)
{
    m_steps->scrollTo(m_steps->currentIndex());
    QList<Snapshot> newestFirst(studio().project().snapshots.rbegin(), studio().project().snapshots.rend());
    newestFirst.removeIf([this](const Snapshot& snapshot) { return snapshot.book != book().id; });
    if (!std::ranges::equal(std::exchange(m_listed, newestFirst), newestFirst, {}, &Snapshot::id,
                            &Snapshot::id)) {
        m_snapshots->clear();
        for (const Snapshot& snapshot : std::as_const(m_listed)) {
            m_snapshots->addItem(
                snapshot.name + '\n' +
                QLocale().toString(QDateTime::fromSecsSinceEpoch(snapshot.taken), QLocale::ShortFormat));
        }
        m_snapshots->setCurrentRow(0);
    }
    for (QWidget* widget : std::as_const(m_forPicked)) {
        widget->setVisible(!m_listed.isEmpty());
    }
}

} // namespace plotloom
