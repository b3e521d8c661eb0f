#include "views/read/reading_pane.h"

#include "model/core/backend_failure.h"
#include "model/drama/told_text.h"
#include "model/project/data/data_import.h"
#include "model/story/style_labels.h"
#include "views/common/prose_view.h"
#include "views/common/widgets.h"
#include "views/read/insight_panel.h"
#include "views/read/rating_bar.h"

#include <QAbstractItemView>
#include <QMenu>
#include <QMessageBox>
#include <QResizeEvent>

namespace plotloom {

class ReadingPane::Step : public QUndoCommand {
public:
    Step(const QString& description, ReadingPane& pane, Sitting after)
        : QUndoCommand(description), m_pane(pane), m_other(std::move(after))
    {
    }

    void redo() override
    {
        m_pane.m_work.cancel();
        m_pane.present(std::exchange(m_other, *m_pane.m_sitting));
    }
    void undo() override { redo(); }

private:
    ReadingPane& m_pane;
    Sitting m_other;
};

ReadingPane::ReadingPane(Studio& studio, QUndoStack& steps, const QString& suffix)
    : m_studio(studio), m_steps(steps), m_work(studio.jobs(), 0),
      m_reader(new ReaderPicker("reader" + suffix)), m_model(new Picker("model" + suffix)),
      m_story(new ProseView("story" + suffix)), m_rating(new RatingBar(suffix)), m_choices(new QWidget),
      m_nextStory(makePrimaryButton("nextStory" + suffix, Tr::tr("Tell me another"), "book")),
      m_insights(new InsightPanel(suffix))
{
    m_story->setAccessibleName(Tr::tr("The story so far"));
    m_story->viewport()->installEventFilter(this);
    m_model->setMinimumContentsLength(15);
    auto* header = new HeaderBar;
    header->addLabelled(Tr::tr("Reader"), m_reader);
    header->addLabelled(Tr::tr("Model"), m_model);
    header->addStretch();
    QVBoxLayout* layout = stackIn(this);
    layout->addWidget(header);
    layout->addWidget(m_story, 1);
    layout->addWidget(makeControls(suffix));

    connect(m_reader, &QComboBox::activated, this, &ReadingPane::pickReader);
    connect(m_model, &QComboBox::activated, this, &ReadingPane::newStoryWanted);
}

bool ReadingPane::eventFilter(QObject* watched, QEvent* event)
{
    // Choices take their room from the text only after it has been scrolled.
    if (event->type() == QEvent::Resize) {
        const auto* resize = static_cast<QResizeEvent*>(event);
        if (resize->size().height() < resize->oldSize().height()) {
            m_story->scrollTo(m_latestPassage);
        }
    }
    return QWidget::eventFilter(watched, event);
}

QWidget* ReadingPane::makeControls(const QString& suffix)
{
    m_choices->setObjectName("choices" + suffix);
    stackIn(m_choices, 0, theme::smallGap);
    connect(m_rating, &RatingBar::rated, this, [this](double rating) {
        proceed(Tr::tr("Rate"), [rating](Sitting& sitting, Progress& /*progress*/) { sitting.rate(rating); });
    });
    connect(m_rating, &RatingBar::skipped, this, [this] {
        proceed(Tr::tr("Go on"), [](Sitting& sitting, Progress& /*progress*/) { sitting.pass(); });
    });
    connect(m_rating, &RatingBar::endWanted, this,
            [this] { proceed(Tr::tr("Read to the end"), &Sitting::finish); });
    connect(m_nextStory, &QPushButton::clicked, this, [this] {
        proceed(Tr::tr("Tell another story"),
                [](Sitting& sitting, Progress& /*progress*/) { sitting.startNextStory(); });
    });

    QFrame* footer = makeFrame("footer");
    QVBoxLayout* controls = stackIn(footer, theme::largeGap - 4, theme::gap);
    controls->addWidget(m_choices);
    controls->addWidget(m_rating);
    controls->addWidget(m_nextStory, 0, Qt::AlignLeft);
    return footer;
}

void ReadingPane::begin(StoryOptions options, Steering steering, Seed seed)
{
    const Project& project = m_studio.project();
    QList<StoredModel> models = project.models;
    models.removeIf([](const StoredModel& model) { return model.kind != PluginKind::Stories; });
    int widest = 0;
    for (StoredModel& model : models) {
        model.name += " · " + model.backend;
        widest = std::max(widest, fontMetrics().horizontalAdvance(excerpt(model.name)));
    }
    m_model->list(models, ModelId{m_model->currentId()},
                  models.isEmpty() ? Tr::tr("None yet") : Tr::tr("The newest"));
    m_model->view()->setMinimumWidth(widest + 2 * theme::largeGap);
    const StoredModel* model = findById(project.models, ModelId{m_model->currentId()});
    options.model = model ? model->name : QString();
    m_unkept.removeIf(
        [&](const PrefixRating& rating) { return !findById(project.books, rating.prefix.first().book); });

    m_isBusy = true;
    m_steps.clear();
    m_work.request(
        [project, request = SittingRequest{options, steering, m_choice, seed, m_unkept},
         &registry = m_studio.registry()](Progress& /*progress*/) {
            return catchingBackendFailure([&] { return Sitting::begin(project, registry, request); });
        },
        [this](const Result<Sitting>& sitting) {
            m_steps.clear();
            present(sitting);
            offerReaders();
        });
}

void ReadingPane::clear()
{
    m_work.cancel();
    m_steps.clear();
    m_sitting.reset();
    m_unkept.clear();
    m_keepings.clear();
}

void ReadingPane::ratingsChanged()
{
    for (Keeping& keeping : m_keepings) {
        const bool isStored = findById(m_studio.project().ratingBatches, keeping.batch) != nullptr;
        if (isStored != keeping.isStored) {
            setStored(keeping, isStored);
        }
    }
    offerReaders();
}

void ReadingPane::setStored(Keeping& keeping, bool isStored)
{
    m_work.cancel();
    m_isBusy = false;
    m_steps.clear();
    keeping.isStored = isStored;
    if (isStored) {
        for (const PrefixRating& kept : std::as_const(keeping.ratings)) {
            const auto same = std::ranges::find(std::as_const(m_unkept), kept.prefix, &PrefixRating::prefix);
            if (same != m_unkept.cend() && same->value == kept.value) {
                m_unkept.erase(same);
            }
        }
    } else {
        m_unkept = keeping.ratings + m_unkept;
    }
    if (m_sitting) {
        m_sitting->setUnkept(m_unkept);
    }
    setReader(isStored ? keeping.readerAfter : keeping.readerBefore);
    Q_EMIT changed();
}

void ReadingPane::offerReaders()
{
    const Project& project = m_studio.project();
    m_reader->offer(m_sitting ? m_sitting->typeNames() : QStringList(), stylesIn(project.books),
                    project.players(PluginKind::Stories));
    setReader(m_choice);
    // That reader is gone, as a type is under a model that has fewer.
    if (m_sitting && m_reader->choice() != m_choice) {
        m_choice = {};
        Q_EMIT newStoryWanted();
    }
}

void ReadingPane::setReader(const ReaderChoice& reader)
{
    m_choice = reader;
    m_reader->choose(reader);
}

void ReadingPane::setModel(ModelId model)
{
    m_model->list(m_studio.project().models, model);
}

void ReadingPane::setHasKeys(bool hasKeys)
{
    m_rating->setHasKeys(hasKeys);
}

void ReadingPane::pickReader()
{
    const ReaderChoice picked = m_reader->choice();
    m_reader->choose(m_choice);
    if (picked != m_choice) {
        whenSafe([this, picked] {
            clear();
            setReader(picked);
            Q_EMIT newStoryWanted();
        });
    }
}

void ReadingPane::whenSafe(const std::function<void()>& then)
{
    if (!hasUnkeptRatings()) {
        then();
        return;
    }
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, Tr::tr("Keep ratings"),
                        Tr::tr("%n rating(s) given here would be lost.", nullptr, int(m_unkept.size())),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->button(QMessageBox::Save)->setText(Tr::tr("Keep…"));
    box->button(QMessageBox::Discard)->setText(Tr::tr("Discard"));
    connect(box, &QDialog::finished, this, [this, then](int answer) {
        if (answer == QMessageBox::Save) {
            keepRatings(then);
        } else if (answer == QMessageBox::Discard) {
            then();
        }
    });
    box->open();
}

void ReadingPane::keepRatings(const std::function<void()>& then)
{
    const bool isPerson = m_choice.kind == ReaderChoice::Kind::Recorded &&
                          !m_studio.project().players(PluginKind::Stories).simulated.contains(m_choice.name);
    const auto keep = [this, then](const QString& name) {
        const auto outcome = recordRatings(m_studio.project(), name, m_unkept);
        m_studio.accept(outcome);
        if (!outcome) {
            return;
        }
        const BatchId batch = std::get<Exchange<RatingBatch>>(outcome->edit.changes.first()).after.first().id;
        const bool isNewcomer = m_choice.kind == ReaderChoice::Kind::Newcomer;
        m_keepings += Keeping{batch, m_unkept, m_choice,
                              isNewcomer ? ReaderChoice{ReaderChoice::Kind::Recorded, name} : m_choice};
        setStored(m_keepings.last(), true);
        if (then) {
            then();
        }
    };
    askForText(
        this, Tr::tr("Keep ratings"),
        Tr::tr("Under which reader's name should %n rating(s) be stored?", nullptr, int(m_unkept.size())),
        isPerson ? m_choice.name : QString(), keep);
}

void ReadingPane::proceed(const QString& description, const std::function<void(Sitting&, Progress&)>& step)
{
    if (!m_sitting || std::exchange(m_isBusy, true)) {
        return;
    }
    m_work.request(
        [step, sitting = *m_sitting](Progress& progress) {
            return catchingBackendFailure([&]() -> Result<Sitting> {
                Sitting next = sitting;
                step(next, progress);
                return next;
            });
        },
        [this, description](const Result<Sitting>& next) {
            if (!next) {
                // The story stays where it was, so the step can be tried again.
                m_isBusy = false;
                Q_EMIT m_studio.reported({next.error()});
                return;
            }
            m_steps.setActive();
            m_steps.push(new Step(description, *this, *next));
        });
}

void ReadingPane::present(const Result<Sitting>& sitting)
{
    m_isBusy = false;
    m_sitting = sitting ? std::optional(*sitting) : std::nullopt;
    m_story->clear();
    m_latestPassage = 0;
    const bool isFinished = sitting && sitting->reading().isFinished();
    m_rating->setVisible(sitting && !isFinished);
    m_nextStory->setVisible(isFinished);
    m_insights->setVisible(sitting.has_value());
    showChoices();
    if (sitting) {
        m_unkept = sitting->unkept();
        m_rating->setScale(sitting->reading().scale());
        m_rating->setSimulated(sitting->isSimulated());
        m_insights->describe(*sitting);
        showStory();
    } else {
        m_story->addParagraph(Tr::tr("No story can be told"), theme::Text::Title, theme::colours().text, 0);
        m_story->addParagraph(sitting.error().toText(), theme::Text::Body, theme::colours().faint,
                              theme::gap);
    }
    Q_EMIT changed();
}

void ReadingPane::showStory()
{
    const theme::Colours& colours = theme::colours();
    const Reading& reading = m_sitting->reading();
    const QList<Reading::Step>& steps = reading.steps();
    m_story->addParagraph(reading.book().name, theme::Text::Title, colours.text, 0);
    for (qsizetype index = 0; const Reading::Step& step : steps) {
        const Passage& passage = *reading.book().find(step.passage);
        if (const QString& choice = m_sitting->notes().choices[index++]; !choice.isEmpty()) {
            m_story->addParagraph("→ " + choice.simplified(), theme::Text::Body, colours.faint, theme::gap);
        }
        const int start =
            m_story->addParagraph(passage.name, theme::Text::Strong, colours.accent, theme::largeGap);
        m_latestPassage = steps.size() > 1 ? start : 0;
        m_story->addProse(toldProse(reading.book(), passage),
                          &step == &steps.last() ? colours.text : colours.faint);
        if (step.rating) {
            const QString rating = QLocale().toString(*step.rating);
            m_story->addParagraph(reading.isPersonalised()
                                      ? Tr::tr("The story so far was rated %1. The prediction was %2.")
                                            .arg(rating, describe(step.predicted))
                                      : Tr::tr("The story so far was rated %1.").arg(rating),
                                  theme::Text::Small, colours.contrast, theme::smallGap);
        }
    }
    if (reading.isFinished()) {
        m_story->addParagraph(Tr::tr("The End"), theme::Text::Title, colours.text, theme::largeGap);
    }
    m_story->scrollTo(m_latestPassage);
}

void ReadingPane::showChoices()
{
    // A passage with more would push the text out of the window. The rest are in a menu.
    constexpr qsizetype mostButtons = 5;
    qDeleteAll(m_choices->findChildren<QPushButton*>(Qt::FindDirectChildrenOnly));
    m_choices->setVisible(m_sitting && m_sitting->offersChoice());
    if (m_choices->isHidden()) {
        return;
    }
    const QList<ReadingNotes::Option>& options = m_sitting->notes().ahead;
    const bool isRanked = m_sitting->reading().isPersonalised();
    QMenu* more = nullptr;
    for (int rank = 1; const ReadingNotes::Option& option : options) {
        const QString text = excerpt(option.label.simplified()).replace('&', "&&") + option.remarks;
        const auto take = [this, next = option.passage] {
            proceed(Tr::tr("Choose"),
                    [next](Sitting& sitting, Progress& /*progress*/) { sitting.take(next); });
        };
        if (rank < mostButtons || options.size() == mostButtons) {
            const QString name = QString("%1-%2").arg(m_choices->objectName()).arg(rank);
            QPushButton* button =
                rank == 1 && isRanked ? makePrimaryButton(name, text) : makeButton(name, text);
            button->setToolTip(plainToolTip(
                isRanked ? Tr::tr("%1\nPredicted rating %2").arg(option.label, describe(option.story))
                         : option.label));
            connect(button, &QPushButton::clicked, this, take);
            m_choices->layout()->addWidget(button);
        } else {
            if (!more) {
                QPushButton* button = makeButton("moreChoices", Tr::tr("Other choices"));
                more = new QMenu(button);
                button->setMenu(more);
                m_choices->layout()->addWidget(button);
            }
            more->addAction(text, this, take);
        }
        ++rank;
    }
}

} // namespace plotloom
