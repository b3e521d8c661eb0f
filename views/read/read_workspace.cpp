#include "views/read/read_workspace.h"

#include "model/project/data_import.h"
#include "model/project/storytelling.h"
#include "model/story/links.h"
#include "views/common/graph_view.h"
#include "views/common/pickers.h"
#include "views/common/prose_view.h"
#include "views/common/widgets.h"
#include "views/read/rating_bar.h"

#include <QSplitter>

namespace plotloom {

ReadWorkspace::ReadWorkspace(Studio& studio, ProjectActions& actions)
    : Workspace(studio, actions), m_work(studio.jobs(), 0),
      m_reader(new PlayerPicker("reader", Tr::tr("A new reader"))), m_book(new Picker("library")),
      m_story(new ProseView("story")), m_rating(new RatingBar),
      m_nextStory(makePrimaryButton("nextStory", Tr::tr("Tell me another"), "book")),
      m_keep(makeButton("keepRatings", Tr::tr("Keep my ratings…"), "check-lg")),
      m_graph(new GraphView("pathGraph", GraphView::Mode::Watch)), m_plan(makeLabel({}, theme::Text::Strong)),
      m_warnings(makeHint())
{
    QPushButton* restart = makeButton("restart", Tr::tr("Start again"), "arrow-counterclockwise");
    restart->setToolTip(Tr::tr("Forget the ratings given here, unless they were kept"));
    m_keep->setToolTip(Tr::tr("Ratings given here are only stored in the project if you keep them"));
    auto* header = new HeaderBar;
    header->addLabelled(Tr::tr("Reader"), m_reader);
    header->addLabelled(Tr::tr("Book"), m_book);
    header->addStretch();
    header->add(restart);
    header->add(m_keep);
    QVBoxLayout* layout = stackIn(content());
    layout->addWidget(header);
    layout->addWidget(makeSplitter(Qt::Horizontal, {{makeStoryPane(), 49}, {makeGraphPane(), 51}}), 1);

    connect(m_reader, &QComboBox::activated, this, &ReadWorkspace::invalidate);
    connect(m_book, &QComboBox::activated, this, &ReadWorkspace::invalidate);
    connect(restart, &QPushButton::clicked, this, &ReadWorkspace::invalidate);
    connect(m_keep, &QPushButton::clicked, this, &ReadWorkspace::askToKeepRatings);
    connect(m_nextStory, &QPushButton::clicked, this, [this] { proceed(&Reading::startNextStory); });
    connect(m_rating, &RatingBar::answered, this, [this](std::optional<double> rating) {
        proceed([rating](Reading& reading) { reading.advance(rating); });
    });
    connect(&studio.document(), &Document::changed, this, &ReadWorkspace::documentChanged);
}

QWidget* ReadWorkspace::makeStoryPane()
{
    m_story->setAccessibleName(Tr::tr("The story so far"));
    QFrame* footer = makeFrame("footer");
    QVBoxLayout* controls = stackIn(footer, theme::largeGap - 4);
    controls->addWidget(m_rating);
    controls->addWidget(m_nextStory, 0, Qt::AlignLeft);

    auto* pane = new QWidget;
    QVBoxLayout* layout = stackIn(pane);
    layout->addWidget(m_story, 1);
    layout->addWidget(footer);
    return pane;
}

QWidget* ReadWorkspace::makeGraphPane()
{
    m_plan->setObjectName("plan");
    m_plan->setWordWrap(true);
    QFrame* footer = makeFrame("footer");
    QVBoxLayout* notes = stackIn(footer, theme::largeGap - 4, theme::smallGap);
    notes->addWidget(m_plan);
    notes->addWidget(m_warnings);

    auto* pane = new QWidget;
    QVBoxLayout* layout = stackIn(pane);
    layout->addWidget(m_graph, 1);
    layout->addWidget(footer);
    return pane;
}

std::optional<Workspace::Need> ReadWorkspace::need() const
{
    return studio().project().books.isEmpty() ? needForBook() : needForModel(PluginKind::Stories);
}

void ReadWorkspace::documentChanged(const Edit& edit)
{
    // A reading with ratings that are not kept yet goes on with its own snapshot, unless its book is gone.
    const bool isAtStake =
        m_keep->isEnabled() && m_reading && findById(studio().project().books, m_reading->book().id);
    const bool isOutdated = edit.changesBooks() || edit.has<Exchange<StoredModel>>();
    if (!m_reading || (isOutdated && !isAtStake)) {
        invalidate();
    } else if (edit.has<Exchange<RatingBatch>>()) {
        m_reader->setPlayers(studio().project().players(PluginKind::Stories));
    }
}

void ReadWorkspace::refresh()
{
    const Project& project = studio().project();
    m_reader->setPlayers(project.players(PluginKind::Stories));
    m_book->list(project.books, BookId{m_book->currentId()}, Tr::tr("Any book"));
    const StoryOptions options{.book = m_book->currentId() == 0 ? QString() : m_book->currentText()};

    m_isBusy = true;
    using Start = Result<std::pair<Reading, Diagnostics>>;
    m_work.request(
        [project, options, player = m_reader->player(),
         &registry = studio().registry()](Progress& /*progress*/) -> Start {
            return Storyteller::open(project, registry, options).map([&](const Storyteller& teller) {
                return std::pair(teller.startReading(player), teller.warnings());
            });
        },
        [this](const Start& start) {
            m_keptRatings = 0;
            m_reading = start ? std::optional(start->first) : std::nullopt;
            const Diagnostics doubts = start ? start->second : Diagnostics{start.error()};
            m_warnings->setText(doubts.isEmpty() ? Tr::tr("Filled passages have been told. Outlined ones are "
                                                          "the plan, which each rating may change.")
                                                 : inOneLine(doubts));
            showReading();
        });
}

void ReadWorkspace::proceed(const std::function<void(Reading&)>& step)
{
    if (!m_reading || std::exchange(m_isBusy, true)) {
        return;
    }
    m_work.request(
        [step, reading = *m_reading](Progress& /*progress*/) {
            Reading next = reading;
            step(next);
            return next;
        },
        [this](const Reading& next) {
            m_reading = next;
            showReading();
        });
}

void ReadWorkspace::showReading()
{
    m_isBusy = false;
    m_story->clear();
    m_rating->setVisible(m_reading && !m_reading->isFinished());
    m_nextStory->setVisible(m_reading && m_reading->isFinished());
    m_keep->setEnabled(m_reading && m_reading->newRatings().size() > m_keptRatings);
    m_graph->setBook(m_reading ? m_reading->book() : Book());
    if (!m_reading) {
        m_plan->setText(Tr::tr("No story can be told."));
        return;
    }
    const Story& plan = m_reading->plan();
    const QString ending = m_reading->book().nameOf(plan.path.last());
    m_plan->setText((m_reading->passage().isEnding()
                         ? Tr::tr("Arrived at “%1”, with a predicted rating of %2")
                         : Tr::tr("Heading for “%1”, with a predicted rating of %2"))
                        .arg(ending, twoDecimals(plan.predicted)));
    m_rating->setScale(m_reading->scale());
    m_graph->showPath(plan.path, m_reading->steps().size());
    showStory();
}

void ReadWorkspace::showStory()
{
    const theme::Colours& colours = theme::colours();
    const Book& book = m_reading->book();
    const QList<Reading::Step>& steps = m_reading->steps();
    m_story->addParagraph(book.name, theme::Text::Title, colours.text, 0);
    int latest = 0;
    for (const Reading::Step& step : steps) {
        const Passage& passage = *book.find(step.passage);
        const int start =
            m_story->addParagraph(passage.name, theme::Text::Strong, colours.accent, theme::largeGap);
        latest = steps.size() > 1 ? start : 0;
        m_story->addProse(proseOf(passage), &step == &steps.last() ? colours.text : colours.faint);
        if (step.rating) {
            m_story->addParagraph(Tr::tr("You gave the story so far %1. The prediction was %2.")
                                      .arg(QLocale().toString(*step.rating), twoDecimals(step.predicted)),
                                  theme::Text::Small, colours.contrast, theme::smallGap);
        }
    }
    if (m_reading->isFinished()) {
        m_story->addParagraph(Tr::tr("The End"), theme::Text::Title, colours.text, theme::largeGap);
    }
    m_story->scrollTo(latest);
}

void ReadWorkspace::askToKeepRatings()
{
    const QString current = m_reader->player();
    askForText(this, Tr::tr("Keep ratings"), Tr::tr("Under which reader's name should they be stored?"),
               m_reader->isSimulated(current) ? QString() : current,
               [this](const QString& name) { keepRatings(name); });
}

void ReadWorkspace::keepRatings(const QString& player)
{
    const QList<PrefixRating> ratings = m_reading ? m_reading->newRatings() : QList<PrefixRating>();
    if (ratings.size() <= m_keptRatings) {
        return;
    }
    const auto outcome = recordRatings(studio().project(), player, ratings.sliced(m_keptRatings));
    studio().accept(outcome);
    if (outcome) {
        m_keptRatings = ratings.size();
        m_keep->setEnabled(false);
        if (m_reader->player().isEmpty()) {
            m_reader->choose(player);
        }
    }
}

} // namespace plotloom
