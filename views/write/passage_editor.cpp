#include "views/write/passage_editor.h"

#include "model/prose/typed_references.h"
#include "model/story/clipping.h"
#include "model/story/editing.h"
#include "model/story/layout.h"
#include "model/story/macros.h"
#include "model/story/structure.h"
#include "model/story/text_search.h"
#include "views/common/live_line.h"
#include "views/common/panes.h"
#include "views/common/widgets.h"
#include "views/write/book_details.h"
#include "views/write/choices_pane.h"
#include "views/write/code_field.h"
#include "views/write/details_pane.h"
#include "views/write/passage_text.h"

#include <QApplication>
#include <QCheckBox>
#include <QScrollArea>
#include <QTabWidget>

namespace plotloom {
namespace {

enum Tab { Choices, Effects };

QString withCount(const QString& title, qsizetype count)
{
    return count == 0 ? title : Tr::tr("%1 (%L2)").arg(title).arg(count);
}

/// A macro may name a passage without linking to it, and only the author can tell whether that is meant.
Diagnostics warnOfQuotedName(const Book& book, const QString& name)
{
    QStringList places;
    for (const Passage& passage : book.passages) {
        const bool quotesIt =
            passage.text.contains('"' + name + '"') || passage.text.contains('\'' + name + '\'');
        if (quotesIt && !findCode(passage.text, markupOf(book)).isEmpty()) {
            places += passage.name;
        }
    }
    if (places.isEmpty()) {
        return {};
    }
    return {warning("quoted-name", listSome(places),
                    Tr::tr("The old name “%1” is still quoted here, perhaps by a macro.").arg(excerpt(name)),
                    Tr::tr("If it means the passage, change it with Find and replace."))};
}

} // namespace

PassageEditor::PassageEditor(Studio& studio)
    : BookPane(studio), m_bookDetails(new BookDetails(studio)), m_fields(new QWidget),
      m_name(new LiveLine("passageName", Tr::tr("Passage name"))), m_text(new PassageText(studio)),
      m_words(makeHint()), m_isStart(new QCheckBox(Tr::tr("Stories start here"))),
      m_isEnding(new QCheckBox(Tr::tr("Ending"))), m_choices(new ChoicesPane(studio)),
      m_effects(new CodeField(studio, CodeField::Kind::Effects)), m_tabs(makeTabs())
{
    m_name->setFont(theme::font(theme::Text::Title));
    m_words->setObjectName("wordCount");
    m_words->setWordWrap(false);
    m_isStart->setObjectName("isStart");
    m_isEnding->setObjectName("isEnding");
    m_isEnding->setToolTip(Tr::tr("Stories are meant to end here."));

    auto* writing = new QWidget;
    QVBoxLayout* column = stackIn(writing, 0, theme::smallGap + 2);
    column->addWidget(m_name);
    column->addWidget(m_text, 1);
    column->addLayout(rowOf({m_isStart, m_isEnding, nullptr, m_words}));
    column->addSpacing(theme::smallGap);
    stackIn(m_fields)->addWidget(new Panes("passage", Qt::Vertical, {{writing, 66}, {m_tabs, 34}}));
    QVBoxLayout* layout = stackIn(this, theme::gap);
    layout->addWidget(m_bookDetails);
    layout->addWidget(m_fields);
    m_bookDetails->hide();

    connect(m_name, &LiveLine::edited, this, &PassageEditor::commitName);
    connect(m_name, &QLineEdit::returnPressed, this, &PassageEditor::focusText);
    connect(m_text, &LiveText::edited, this, &PassageEditor::commitText);
    connect(m_text, &PassageText::linkClosed, this,
            [this](const QString& target) { createIfMissing(target, m_text->gesture()); });
    connect(m_text, &PassageText::pasted, this, [this](const Passage& clipping, qsizetype at) {
        editPassage(Tr::tr("Edit text"), withChoicesOf(clipping, book(), *passage(), at), m_text->gesture());
    });
    connect(m_text, &PassageText::linkFollowed, this, &PassageEditor::follow);
    connect(m_choices, &ChoicesPane::followed, this, &PassageEditor::follow);
    connect(m_isStart, &QCheckBox::clicked, this, [this, &studio](bool isStart) {
        studio.editBook(Tr::tr("Mark start"), withStart(book(), passage()->id, isStart));
    });
    connect(m_isEnding, &QCheckBox::clicked, this, [this](bool isEnding) {
        editPassage(Tr::tr("Mark ending"), withTag(*passage(), endingTag, isEnding));
    });
    connect(m_effects->editor(), &LiveText::edited, this, [this](const QString& code) {
        Passage changed = *passage();
        changed.effects = code;
        editPassage(Tr::tr("Edit effects"), changed, m_effects->editor()->gesture());
    });
}

QTabWidget* PassageEditor::makeTabs()
{
    auto* effects = new QWidget;
    QVBoxLayout* column = stackIn(effects, 0, theme::smallGap);
    column->addSpacing(theme::smallGap);
    column->addWidget(makeLabel(Tr::tr("When a story comes here")));
    column->addWidget(m_effects, 1);
    auto* details = new QScrollArea;
    details->setFrameShape(QFrame::NoFrame);
    details->setWidgetResizable(true);
    details->setWidget(new DetailsPane(studio()));

    QTabWidget* tabs = named(new QTabWidget, "passageTabs", Tr::tr("More about the passage"));
    tabs->addTab(m_choices, {});
    tabs->addTab(effects, {});
    tabs->addTab(details, Tr::tr("Tags and styles"));
    return tabs;
}

void PassageEditor::refresh(bool isAnother)
{
    const Passage* shown = passage();
    if (isAnother) {
        m_lostChoices.clear();
    }
    if (!shown && m_fields->isAncestorOf(QApplication::focusWidget())) {
        Q_EMIT emptied();
    }
    (shown ? static_cast<QWidget*>(m_bookDetails) : m_fields)->hide();
    (shown ? m_fields : m_bookDetails)->show();
    if (!shown) {
        return;
    }
    m_name->showText(shown->name, isAnother);
    m_text->showPassage(book(), *shown, isAnother);
    m_effects->showCode(book(), shown->effects, isAnother);
    m_words->setText(Tr::tr("%Ln word(s)", nullptr, int(countWords(*shown))));
    m_isStart->setChecked(book().starts.contains(shown->id));
    m_isEnding->setChecked(shown->tags.contains(endingTag));
    m_isEnding->setVisible(shown->isEnding() || m_isEnding->isChecked());
    m_tabs->setTabText(Choices, withCount(Tr::tr("Choices"), shown->choices.size()));
    m_tabs->setTabText(
        Effects,
        withCount(Tr::tr("Effects"),
                  QString(shown->effects).replace(';', '\n').split('\n', Qt::SkipEmptyParts).size()));
}

void PassageEditor::focusName()
{
    m_name->setFocus();
    m_name->selectAll();
}

void PassageEditor::focusText()
{
    m_text->setFocus();
    m_text->moveCursor(QTextCursor::End);
}

void PassageEditor::selectInText(TextSpan span)
{
    m_text->selectSpan(span);
}

void PassageEditor::showNote(qsizetype note)
{
    m_bookDetails->showNote(note);
}

void PassageEditor::showChoiceTo(PassageId target)
{
    m_tabs->setCurrentIndex(Choices);
    m_choices->pickChoiceTo(target);
}

void PassageEditor::commitName(bool isFinished)
{
    const QString name = m_name->text().simplified();
    // On its way to "123", a name must not take over the broken links to "12".
    const auto linksThere = [&](const Passage& each) {
        return std::ranges::count(each.choices, name, &Choice::target) > 0;
    };
    if (!passage() || (!isFinished && std::ranges::any_of(book().passages, linksThere))) {
        return;
    }
    const QString old = m_name->textBefore();
    const int gesture = m_name->gesture(studio().document());
    const auto renamed = [&](const QString& to) {
        return to == passage()->name
                   ? Result<Book>(book())
                   : renamePassage(book(), passage()->id, to).map(std::bind_front(withPassages, book()));
    };
    // A name that is refused leaves the old one, not the half of it that was typed first.
    const Result<Book> wanted = renamed(name);
    const QString description = Tr::tr("Rename “%1”").arg(excerpt(old));
    studio().editBook(description, wanted ? *wanted : renamed(old).value_or(book()), gesture);
    if (isFinished && !wanted) {
        studio().editBook(description, wanted);
    } else if (isFinished && name != old) {
        Q_EMIT studio().reported(warnOfQuotedName(book(), old));
    }
    refresh(false);
}

void PassageEditor::commitText(const QString& text)
{
    const Passage before = *passage();
    const Passage after = withTypedReferences(book(), withText(book(), before, text, m_lostChoices),
                                              insertedSpan(before.text, text));
    const auto isKept = [&](const Choice& old) {
        return std::ranges::any_of(after.choices, [&](const Choice& now) {
            return now.condition == old.condition && now.isSecret == old.isSecret;
        });
    };
    m_lostChoices += before.choices;
    m_lostChoices.removeIf(
        [&](const Choice& old) { return (old.condition.isEmpty() && !old.isSecret) || isKept(old); });
    editPassage(Tr::tr("Edit text"), after, m_text->gesture());
}

void PassageEditor::createIfMissing(const QString& target, int gesture)
{
    const Passage from = *passage();
    if (std::ranges::none_of(from.choices,
                             [&](const Choice& choice) { return choice.target == target && !choice.to; })) {
        return;
    }
    const auto created =
        createPassage(book(), target, freeSpotBelow(book(), from)).map([&](QList<Passage> changed) {
            changed.first().chapter = from.chapter;
            return withPassages(book(), changed);
        });
    studio().editBook(Tr::tr("Create passage"), created, gesture);
}

void PassageEditor::follow(const QString& target)
{
    const bool isNew = !book().idsByName().contains(target);
    createIfMissing(target, 0);
    if (const PassageId found = book().idsByName().value(target)) {
        studio().selection().select(book().id, found);
        if (isNew) {
            focusText();
        }
    }
}

} // namespace plotloom
