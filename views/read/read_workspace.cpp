#include "views/read/read_workspace.h"

#include "views/common/graph/graph_view.h"
#include "views/common/panes.h"
#include "views/common/widgets.h"
#include "views/read/insight_panel.h"
#include "views/read/limits_dialog.h"
#include "views/read/reading_pane.h"

#include <QHideEvent>

namespace plotloom {
namespace {

/// Where a passage lies on the canvas makes no difference to a reader.
bool readsTheSame(const Passage& one, const Passage& other)
{
    const auto wording = [](const Choice& choice) {
        return std::tie(choice.to, choice.label, choice.condition);
    };
    return one.name == other.name && one.text == other.text && one.effects == other.effects &&
           std::ranges::equal(one.choices, other.choices, {}, wording, wording);
}

/// Empty unless the pane's book has changed since its story began.
QString noteOnEdits(const ReadingPane& pane, const Project& project)
{
    const Book* now = pane.sitting() ? findById(project.books, pane.sitting()->reading().book().id) : nullptr;
    if (!now) {
        return {};
    }
    for (const Passage& old : pane.sitting()->reading().book().passages) {
        const Passage* passage = now->find(old.id);
        if (!passage || !readsTheSame(*passage, old)) {
            return (passage
                        ? Tr::tr("“%1” has been edited. This story goes on with the old version of the book.")
                        : Tr::tr(
                              "“%1” has been deleted. This story goes on with the old version of the book."))
                .arg(excerpt(old.name));
        }
    }
    return {};
}

} // namespace

WorkspaceInfo ReadWorkspace::info()
{
    return {.views = {"reader"},
            .title = Tr::tr("Read"),
            .help = Tr::tr("Be told a personalised story"),
            .icon = "book",
            .manualPage = "stories.md#the-read-workspace"};
}

ReadWorkspace::ReadWorkspace(Studio& studio, ProjectActions& actions)
    : Workspace(studio, actions), m_first(new ReadingPane(studio, m_steps, {})),
      m_second(new ReadingPane(studio, m_steps, "Second")), m_graphPane(new QWidget),
      m_graph(new GraphView("pathGraph", GraphView::Mode::Watch)), m_book(new Picker("library")),
      m_steering(new QComboBox), m_compare(makeButton("compare", Tr::tr("Compare"), "layout-split")),
      m_keep(makeButton("keepRatings", Tr::tr("Keep my ratings…"), "check-lg")), m_notice(makeLabel()),
      m_train(makeButton(actions.trainStories, true)), m_import(makeButton(actions.importRatings)),
      m_reread(makeButton("readNewVersion", Tr::tr("Read the new version")))
{
    studio.undoGroup().addStack(&m_steps);
    QVBoxLayout* besideStory = stackIn(m_graphPane);
    besideStory->addWidget(m_graph, 1);
    besideStory->addWidget(m_first->insights());
    m_second->layout()->addWidget(m_second->insights());
    m_second->setHasKeys(false);
    m_second->hide();
    auto* right = new QWidget;
    QVBoxLayout* either = stackIn(right);
    either->addWidget(m_graphPane);
    either->addWidget(m_second);

    QVBoxLayout* layout = stackIn(content());
    layout->addWidget(makeHeader());
    layout->addWidget(makeNotice());
    layout->addWidget(new Panes("read", Qt::Horizontal, {{m_first, 50}, {right, 50}}), 1);

    for (ReadingPane* pane : {m_first, m_second}) {
        connect(pane, &ReadingPane::changed, this, &ReadWorkspace::paneChanged);
        connect(pane, &ReadingPane::newStoryWanted, this, [this, pane] { begin(pane); });
    }
    connect(&studio.document(), &Document::changed, this, &ReadWorkspace::documentChanged);
    connect(&studio, &Studio::storyRequested, this, &ReadWorkspace::preview);
}

QWidget* ReadWorkspace::makeHeader()
{
    m_book->setMinimumContentsLength(13);
    m_steering->setObjectName("steering");
    // In the order of Steering.
    m_steering->addItems({Tr::tr("Chosen for me"), Tr::tr("Ranked for me"), Tr::tr("At random")});
    m_steering->setToolTip(
        Tr::tr("The drama manager takes the best branch, or ranks them for you to choose. Random "
               "branches are a control."));
    QPushButton* limits = makeButton("limits", Tr::tr("Limits…"), "sliders");
    limits->setToolTip(Tr::tr("What to aim for, how long stories are, and passages to require or forbid"));
    m_compare->setCheckable(true);
    m_compare->setToolTip(Tr::tr("Two readers or two models, side by side"));
    QPushButton* restart = makeButton("restart", Tr::tr("Start again"), "arrow-counterclockwise");
    restart->setToolTip(Tr::tr("Forget the ratings given here, unless they were kept"));
    m_keep->setToolTip(Tr::tr("Ratings given here are only stored in the project if you keep them"));

    connect(m_book, &QComboBox::activated, this, &ReadWorkspace::invalidate);
    connect(m_steering, &QComboBox::activated, this, &ReadWorkspace::invalidate);
    connect(limits, &QPushButton::clicked, this, &ReadWorkspace::askForLimits);
    connect(m_compare, &QPushButton::clicked, this, [this](bool isWanted) {
        m_compare->setChecked(!isWanted);
        m_second->whenSafe([this, isWanted] { setComparing(isWanted); });
    });
    connect(restart, &QPushButton::clicked, this, &ReadWorkspace::restart);
    connect(m_keep, &QPushButton::clicked, this,
            [this] { (m_first->hasUnkeptRatings() ? m_first : m_second)->keepRatings(); });

    auto* header = new HeaderBar;
    header->addLabelled(Tr::tr("Book"), m_book);
    header->addLabelled(Tr::tr("Branches"), m_steering);
    header->add(limits);
    header->add(m_compare);
    header->addStretch();
    header->add(restart);
    header->add(m_keep);
    return header;
}

QWidget* ReadWorkspace::makeNotice()
{
    m_notice->setObjectName("readingNotice");
    m_notice->setWordWrap(true);
    m_reread->setToolTip(Tr::tr("Begin a new story. The ratings given so far carry over."));
    connect(m_reread, &QPushButton::clicked, this, &ReadWorkspace::invalidate);
    auto* bar = new HeaderBar;
    bar->add(m_notice, 1);
    for (QPushButton* button : {m_reread, m_import, m_train}) {
        bar->add(button);
    }
    bar->hide();
    return bar;
}

void ReadWorkspace::updateNotice()
{
    const Project& project = studio().project();
    const bool lacksModel = !project.model(PluginKind::Stories, {});
    const bool hasRatings = !project.ratingBatches.isEmpty();
    QStringList notes{noteOnEdits(*m_first, project), noteOnEdits(*m_second, project)};
    notes.removeAll(QString());
    notes.removeDuplicates();
    m_reread->setVisible(!notes.isEmpty());
    m_import->setVisible(lacksModel && !hasRatings);
    m_train->setVisible(lacksModel && hasRatings);
    if (lacksModel) {
        notes += hasRatings ? Tr::tr("Nothing is personalised yet. Collect more ratings, or train a model on "
                                     "those that are kept.")
                            : Tr::tr("Nothing is personalised yet. Rate some stories and keep the ratings, "
                                     "so that a model can learn from them.");
    }
    m_notice->setText(notes.join(' '));
    m_notice->parentWidget()->setVisible(!notes.isEmpty());
}

QString ReadWorkspace::unkeptWork() const
{
    return m_first->hasUnkeptRatings() || m_second->hasUnkeptRatings()
               ? Tr::tr("The ratings given in Read are not kept yet. “Keep my ratings” stores them.")
               : QString();
}

std::optional<Workspace::Need> ReadWorkspace::need() const
{
    return studio().project().books.isEmpty() ? std::optional(needForBook()) : std::nullopt;
}

void ReadWorkspace::showEvent(QShowEvent* event)
{
    m_steps.setActive();
    Workspace::showEvent(event);
}

void ReadWorkspace::hideEvent(QHideEvent* event)
{
    if (m_steps.isActive() && !event->spontaneous()) {
        studio().document().undoStack()->setActive();
    }
    Workspace::hideEvent(event);
}

void ReadWorkspace::documentChanged(const Edit& edit)
{
    if (m_steps.isActive()) {
        studio().document().undoStack()->setActive();
    }
    // A story that is being rated goes on with its own snapshot, unless its book is gone.
    const auto isAtStake = [this](const ReadingPane* pane) {
        return pane->hasUnkeptRatings() && pane->sitting() &&
               findById(studio().project().books, pane->sitting()->reading().book().id);
    };
    const bool isOutdated = edit.changesBooks() || edit.has<Exchange<StoredModel>>();
    if (edit.changesRatings()) {
        m_first->ratingsChanged();
        m_second->ratingsChanged();
    }
    const Sitting* sitting = m_first->sitting();
    const bool isFirstModel =
        sitting && !sitting->reading().isPersonalised() && studio().project().model(PluginKind::Stories, {});
    if (!sitting || isFirstModel || (isOutdated && !isAtStake(m_first) && !isAtStake(m_second))) {
        invalidate();
    } else {
        updateNotice();
    }
}

void ReadWorkspace::refresh()
{
    begin(m_first);
    if (m_compare->isChecked()) {
        begin(m_second);
    }
}

void ReadWorkspace::begin(ReadingPane* pane)
{
    m_book->list(studio().project().books, BookId{m_book->currentId()}, Tr::tr("Any book"));
    m_options.book = m_book->currentId() == 0 ? QString() : m_book->currentText();
    pane->begin(m_options, Steering(m_steering->currentIndex()), m_seed);
}

void ReadWorkspace::paneChanged()
{
    updateNotice();
    m_keep->setEnabled(m_first->hasUnkeptRatings() || m_second->hasUnkeptRatings());
    const Sitting* sitting = m_first->sitting();
    m_graph->setBook(sitting ? sitting->reading().book() : Book());
    if (sitting) {
        m_graph->showPath(sitting->notes().plan.path, sitting->reading().steps().size());
    }
}

void ReadWorkspace::setComparing(bool isComparing)
{
    m_compare->setChecked(isComparing);
    m_compare->setText(' ' + (isComparing ? Tr::tr("Show graph") : Tr::tr("Compare")));
    m_graphPane->setVisible(!isComparing);
    m_second->setVisible(isComparing);
    (isComparing ? m_first : m_graphPane)->layout()->addWidget(m_first->insights());
    m_first->insights()->setVisible(m_first->sitting() != nullptr);
    if (isComparing) {
        m_second->setReader(m_first->reader());
        begin(m_second);
    } else {
        m_second->clear();
        paneChanged();
    }
}

void ReadWorkspace::askForLimits()
{
    QList<Book> books = studio().project().books;
    books.removeIf(
        [this](const Book& book) { return !m_options.book.isEmpty() && book.name != m_options.book; });
    auto* dialog = new LimitsDialog(books, m_options, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        dialog->applyTo(m_options);
        studio().document().commit(dialog->edit());
        invalidate();
    });
    dialog->open();
}

void ReadWorkspace::preview(const Subject& reader)
{
    Q_EMIT studio().workspaceRequested("reader");
    m_first->whenSafe([this, reader] {
        m_first->clear();
        m_first->setModel(reader.model);
        m_first->setReader(reader.players.isEmpty()
                               ? ReaderChoice{ReaderChoice::Kind::Type, {}, reader.type}
                               : ReaderChoice{ReaderChoice::Kind::Recorded, reader.players.first()});
        invalidate();
    });
}

void ReadWorkspace::restart()
{
    m_first->whenSafe([this] {
        m_second->whenSafe([this] {
            m_first->clear();
            m_second->clear();
            ++m_seed;
            invalidate();
        });
    });
}

} // namespace plotloom
