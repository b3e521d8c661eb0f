#include "views/write/play_pane.h"

#include "model/story/shown_text.h"
#include "views/common/focus.h"
#include "views/common/prose_view.h"
#include "views/common/widgets.h"
#include "views/write/values_table.h"

#include <QListWidget>
#include <QToolButton>

namespace plotloom {

PlayPane::PlayPane(Studio& studio)
    : BookPane(studio), m_prose(new ProseView("playText")),
      m_choices(named(new QListWidget, "playChoices", Tr::tr("Choices"))),
      m_outcome(makeLabel({}, theme::Text::Strong)),
      m_values(new ValuesTable("playValues", Tr::tr("Now"), false)),
      m_back(makeButton("stepBack", Tr::tr("Step back"), "arrow-left"))
{
    QPushButton* here = makeButton("playSelected", Tr::tr("From selected"), "play-fill");
    QToolButton* again = makeToolButton("playFromStart", Tr::tr("Play from the start"), "skip-start-fill");
    m_prose->setAccessibleName(Tr::tr("Passage text"));
    m_prose->document()->setDocumentMargin(2);
    m_outcome->setObjectName("playOutcome");
    m_outcome->setWordWrap(true);
    m_choices->setProperty("role", "choices");
    m_choices->setFrameShape(QFrame::NoFrame);
    m_choices->setWordWrap(true);
    m_choices->setSpacing(2);
    m_choices->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_choices->setCursor(Qt::PointingHandCursor);
    QVBoxLayout* layout = stackIn(this, theme::gap, theme::smallGap);
    layout->addLayout(rowOf({m_back, nullptr, here, again}));
    layout->addWidget(m_prose, 5);
    layout->addWidget(m_outcome);
    layout->addWidget(m_choices, 3);
    layout->addWidget(m_values, 2);
    passFocusOn(this, m_choices);

    connect(here, &QPushButton::clicked, this, &PlayPane::playFromHere);
    connect(again, &QToolButton::clicked, this, [this] { start(book().starts.value(0)); });
    connect(m_back, &QPushButton::clicked, this, [this] {
        m_trial.stepBack();
        moved();
    });
    connect(m_values, &ValuesTable::valueChanged, this, &PlayPane::setValue);
    // Queued, since taking a choice refills the list.
    connect(
        m_choices, &QListWidget::clicked, this, [this](const QModelIndex& index) { take(index.row()); },
        Qt::QueuedConnection);
    m_choices->addAction({}, Qt::Key_Return, this, [this] { take(m_choices->currentRow()); })
        ->setShortcutContext(Qt::WidgetShortcut);
    m_choices->addAction({}, Qt::Key_Backspace, m_back, &QPushButton::click)
        ->setShortcutContext(Qt::WidgetShortcut);
}

void PlayPane::playFromHere()
{
    start(passage() ? passage()->id : book().starts.value(0));
}

void PlayPane::start(PassageId passage)
{
    m_book = book().id;
    m_trial = {};
    if (!book().passages.isEmpty()) {
        m_trial.start(book(), passage ? passage : book().passages.first().id);
    }
    moved();
}

void PlayPane::take(int choice)
{
    if (const QListWidgetItem* item = m_choices->item(choice);
        item && item->flags().testFlag(Qt::ItemIsEnabled)) {
        m_trial.enter(book(), book().find(m_trial.current())->choices.at(choice).to);
        moved();
    }
}

void PlayPane::moved()
{
    // The passage that is being played is the one to edit.
    if (book().find(m_trial.current())) {
        studio().selection().select(book().id, m_trial.current());
    }
    refreshIfShown();
}

void PlayPane::refresh(bool /*isAnother*/)
{
    const Passage* now = m_book == book().id ? book().find(m_trial.current()) : nullptr;
    if (!now && !book().passages.isEmpty()) {
        playFromHere();
        return;
    }
    const Passage shown = now ? *now : Passage();
    m_prose->clear();
    m_prose->addParagraph(shown.name, theme::Text::Title, theme::colours().text, 0);
    const ShownText text = shownText(shown, markupOf(book()));
    m_prose->addProse(text.prose(), theme::colours().text);
    if (text.hadCode) {
        m_prose->addParagraph(Tr::tr("This passage has Twine macros. They are kept for export but not run "
                                     "here, so the words of all their branches show."),
                              theme::Text::Small, theme::colours().contrast, theme::gap);
    }
    m_prose->scrollTo(0);
    m_back->setEnabled(now && m_trial.path().size() > 1);
    showChoices(shown);
    m_values->setVisible(now);
    if (now) {
        showValues();
    }
    Q_EMIT pathChosen(m_trial.path());
}

void PlayPane::showChoices(const Passage& passage)
{
    m_choices->clear();
    for (const Choice& choice : passage.choices) {
        QString text = choice.label.isEmpty() ? choice.target : choice.label.simplified();
        const bool isOpen = m_trial.isOpen(book(), choice);
        if (!choice.to) {
            text += '\n' + Tr::tr("“%1” does not exist").arg(choice.target);
        } else if (!isOpen) {
            text += '\n' + Tr::tr("Closed: it needs %1").arg(choice.condition.simplified());
        } else if (choice.isSecret) {
            text += '\n' + Tr::tr("A secret link");
        }
        auto* item = new QListWidgetItem(text, m_choices);
        if (!choice.to || !isOpen) {
            item->setFlags(Qt::NoItemFlags);
        } else if (!m_choices->currentItem()) {
            m_choices->setCurrentItem(item);
        }
    }
    m_outcome->setText(passage.isEnding() ? Tr::tr("The story ends here.")
                                          : Tr::tr("No choice is open, so a reader would be stuck here."));
    m_outcome->setVisible(!m_choices->currentItem());
}

void PlayPane::showValues()
{
    QList<Variable> rows = book().variables;
    for (Variable& variable : rows) {
        variable.initial = m_trial.valueOf(variable);
    }
    for (const PassageId asked : m_trial.visitsThatMatter(book())) {
        rows += Variable{"visited(" + book().nameOf(asked) + ')', Variable::Kind::Flag,
                         m_trial.hasVisited(asked) ? 1 : 0};
    }
    m_values->showValues(rows);
    m_values->setVisible(!rows.isEmpty());
}

void PlayPane::setValue(int row, int value)
{
    const QList<Variable>& variables = book().variables;
    if (row < variables.size()) {
        m_trial.setValue(variables[row].name, value);
    } else {
        m_trial.setVisited(m_trial.visitsThatMatter(book()).value(row - variables.size()), value != 0);
    }
    refresh(false);
}

} // namespace plotloom
