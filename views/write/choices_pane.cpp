#include "views/write/choices_pane.h"

#include "model/story/structure.h"
#include "views/common/widgets.h"
#include "views/write/code_field.h"

#include <QCheckBox>
#include <QListWidget>
#include <QScrollBar>
#include <QToolButton>

namespace plotloom {
namespace {

QString describe(const Choice& choice)
{
    QString text = choice.to ? choice.target : Tr::tr("Create “%1”").arg(choice.target);
    if (!choice.condition.trimmed().isEmpty()) {
        text = Tr::tr("%1, if %2").arg(text, choice.condition.simplified());
    }
    return choice.label == choice.target || choice.label.isEmpty()
               ? text
               : text + "  ·  " + choice.label.simplified();
}

} // namespace

ChoicesPane::ChoicesPane(Studio& studio)
    : BookPane(studio), m_list(named(new QListWidget, "choices", Tr::tr("Choices"))),
      m_none(makeHint(Tr::tr("There are no choices, so stories stop here. Type [[ in the text, or drag from "
                             "the dot beneath the card."))),
      m_condition(new CodeField(studio, CodeField::Kind::Condition)),
      m_isSecret(new QCheckBox(Tr::tr("Secret")))
{
    m_list->setProperty("role", "queue");
    m_list->setIconSize({16, 16});
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setMinimumHeight(48);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_none->setAlignment(Qt::AlignTop);
    m_isSecret->setObjectName("isSecret");
    m_isSecret->setToolTip(Tr::tr("Readers work this way out, as with “add the numbers and turn there”. A "
                                  "gamebook does not print it."));
    QToolButton* add = makeToolButton("addChoice", Tr::tr("Add a choice…"), "plus-lg");
    QToolButton* redirect =
        makeToolButton("redirectChoice", Tr::tr("Lead this choice elsewhere…"), "signpost-split");
    QToolButton* remove = makeToolButton("removeChoice", Tr::tr("Remove this choice"), "trash");
    QLabel* caption = makeLabel(Tr::tr("Open only if"));
    m_forPicked = {m_list, caption, m_isSecret, redirect, remove, m_condition};

    QVBoxLayout* layout = stackIn(this, 0, theme::smallGap / 2);
    layout->addSpacing(theme::smallGap);
    layout->addWidget(m_none, 1);
    layout->addWidget(m_list, 1);
    layout->addLayout(rowOf({caption, nullptr, m_isSecret, redirect, remove, add}));
    layout->addWidget(m_condition);

    // An error beneath the condition takes room from the list.
    connect(m_list->verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this] { m_list->scrollTo(m_list->currentIndex()); });
    connect(m_list, &QListWidget::currentRowChanged, this, [this] { showPicked(true); });
    // Queued, since following a choice refills the list.
    connect(
        m_list, &QListWidget::activated, this,
        [this] {
            if (const Choice* choice = picked()) {
                Q_EMIT followed(QString(choice->target));
            }
        },
        Qt::QueuedConnection);
    connect(m_condition->editor(), &LiveText::edited, this, [this](const QString& code) {
        editPicked(
            Tr::tr("Edit condition"), [&](Choice& choice) { choice.condition = code; },
            m_condition->editor()->gesture());
    });
    connect(m_isSecret, &QCheckBox::clicked, this, [this](bool isSecret) {
        editPicked(Tr::tr("Mark secret link"), [&](Choice& choice) { choice.isSecret = isSecret; });
    });
    connect(add, &QToolButton::clicked, this, &ChoicesPane::linkWanted);
    connect(redirect, &QToolButton::clicked, this, [this] { Q_EMIT redirectWanted(picked()->target); });
    connect(remove, &QToolButton::clicked, this, [this, &studio] {
        studio.editBook(Tr::tr("Remove choice"), withoutChoice(book(), passage()->id, m_list->currentRow()));
    });
}

const Choice* ChoicesPane::picked() const
{
    const int row = m_list->currentRow();
    return passage() && row >= 0 && row < passage()->choices.size() ? &passage()->choices[row] : nullptr;
}

void ChoicesPane::pickChoiceTo(PassageId target)
{
    if (const Passage* shown = passage()) {
        m_list->setCurrentRow(
            int(std::ranges::find(shown->choices, target, &Choice::to) - shown->choices.begin()));
    }
}

void ChoicesPane::refresh(bool isAnother)
{
    static const QIcon leads = theme::icon("arrow-right", theme::colours().accent);
    static const QIcon secret = theme::icon("key", theme::colours().accent);
    static const QIcon creates = theme::icon("plus-lg", theme::colours().error);
    const QList<Choice> choices = passage() ? passage()->choices : QList<Choice>();
    const QSignalBlocker blocker(m_list);
    QStringList targets;
    std::ranges::transform(choices, std::back_inserter(targets), &Choice::target);
    const QStringList before = std::exchange(m_targets, targets);
    // A condition that is typed next is meant for the choice that was just added.
    const bool hasGrown = !isAnother && targets.size() > before.size();
    const int wanted =
        hasGrown ? int(std::ranges::mismatch(targets, before).in1 - targets.begin()) : m_list->currentRow();
    const int row = isAnother ? 0 : std::min(std::max(wanted, 0), int(choices.size()) - 1);
    while (m_list->count() > choices.size()) {
        delete m_list->takeItem(m_list->count() - 1);
    }
    for (int i = 0; const Choice& choice : choices) {
        QListWidgetItem* item = i < m_list->count() ? m_list->item(i) : new QListWidgetItem(m_list);
        item->setText(describe(choice));
        item->setIcon(!choice.to ? creates : choice.isSecret ? secret : leads);
        item->setToolTip(plainToolTip(
            choice.label + '\n' +
            (choice.to ? Tr::tr("Double-click to go there.") : Tr::tr("Double-click to create it."))));
        ++i;
    }
    m_list->setCurrentRow(row);
    showPicked(isAnother || hasGrown);
}

void ChoicesPane::showPicked(bool isAnother)
{
    const Choice choice = picked() ? *picked() : Choice();
    m_none->setVisible(m_list->count() == 0);
    for (QWidget* widget : std::as_const(m_forPicked)) {
        widget->setVisible(m_list->count() > 0);
        widget->setEnabled(picked() || widget == m_list);
    }
    m_isSecret->setChecked(choice.isSecret);
    m_condition->showCode(book(), choice.condition, isAnother);
}

void ChoicesPane::editPicked(const QString& description, const std::function<void(Choice&)>& change,
                             int gesture)
{
    if (picked()) {
        Passage changed = *passage();
        change(changed.choices[m_list->currentRow()]);
        editPassage(description, changed, gesture);
    }
}

} // namespace plotloom
