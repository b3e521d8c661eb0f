#include "views/write/passage_text.h"

#include "model/story/clipping.h"
#include "model/story/emphasis.h"
#include "model/story/links.h"
#include "model/story/packed_book.h"
#include "views/common/theme.h"
#include "views/write/prose_highlighter.h"

#include <QJsonArray>
#include <QMenu>
#include <QMimeData>
#include <QRegularExpression>
#include <QTextBlock>

namespace plotloom {
namespace {

/// Text together with the choices that stand in it.
const QString choicesMimeType = "application/x-plotloom-text";

QStringList ownWordsOf(const Book& book)
{
    return book.metadata[ownWordsKey].toVariant().toStringList();
}

/// The name itself, then those that start with it, then those that hold it.
QStringList namesLike(const Book& book, const QString& typed)
{
    constexpr qsizetype most = 20;
    QStringList same;
    QStringList starting;
    QStringList holding;
    for (const Passage& passage : book.passages) {
        const qsizetype at = passage.name.indexOf(typed, 0, Qt::CaseInsensitive);
        QStringList& list = passage.name == typed ? same : at == 0 ? starting : holding;
        if (at >= 0 && list.size() < most && isLinkable(passage.name)) {
            list += passage.name;
        }
    }
    return (same + starting + holding).mid(0, most);
}

} // namespace

PassageText::PassageText(Studio& studio)
    : LiveText(studio.document(), "passageText", Tr::tr("Passage text")), m_studio(studio),
      m_highlighter(new ProseHighlighter(document())), m_loading(studio.jobs(), 0)
{
    setFont(theme::font(theme::Text::Prose));
    setPlaceholderText(Tr::tr("Write here. Type [[ to add a choice."));
    document()->setDocumentMargin(theme::smallGap + 2);
    connect(this, &LiveText::completed, this, &PassageText::announceClosedLink);
}

void PassageText::showPassage(const Book& book, const Passage& passage, bool isAnother)
{
    m_passage = passage;
    useDictionaryOf(book);
    showText(passage.text, isAnother);
    m_links.clear();
    for (const Link& link : findLinks(passage.text)) {
        m_links.emplaceBack(link.whole, link.target);
    }
    QSet<QString> broken;
    for (const Choice& choice : passage.choices) {
        for (const TextSpan& mention : choice.mentions) {
            m_links.emplaceBack(mention, choice.target);
        }
        if (!choice.to) {
            broken += choice.target;
        }
    }
    const theme::Colours& colours = theme::colours();
    QList<QTextEdit::ExtraSelection> highlights;
    for (const auto& [span, target] : std::as_const(m_links)) {
        QTextCharFormat format;
        format.setForeground(broken.contains(target) ? colours.error : colours.accent);
        format.setBackground(broken.contains(target) ? colours.contrastWash : colours.accentWash);
        highlights += QTextEdit::ExtraSelection{cursorOver(span), format};
    }
    setExtraSelections(highlights);
}

void PassageText::useDictionaryOf(const Book& book)
{
    m_highlighter->setOwnWords(ownWordsOf(book));
    if (const QString name = Dictionary::nameFor(book); std::exchange(m_dictionaryName, name) != name) {
        m_loading.request(
            [name](Progress& /*progress*/) {
                return name.isEmpty() ? nullptr : std::make_shared<const Dictionary>(name);
            },
            [this](const std::shared_ptr<const Dictionary>& dictionary) {
                m_highlighter->setDictionary(dictionary);
            });
    }
}

QList<LiveText::Completion> PassageText::completions() const
{
    static const QRegularExpression opening(R"(\[\[(?:[^\[\]]*(?:->|\|))?\h*([^\[\]]*)$)");
    static const QRegularExpression closing(R"(^[^\[\]]*\]\])");
    const QTextCursor cursor = textCursor();
    const QString line = cursor.block().text();
    const auto open = opening.match(line.left(cursor.positionInBlock()));
    const auto close = closing.match(line.mid(cursor.positionInBlock()));
    // In a finished link, only the end of the name is completed: elsewhere the author is at its label.
    if (!open.hasMatch() || close.capturedLength() > 2) {
        return {};
    }
    const TextSpan replaced{cursor.position() - open.capturedLength(1),
                            open.capturedLength(1) + close.capturedLength()};
    const QString typed = open.captured(1).trimmed();
    const QStringList names = namesLike(*m_studio.currentBook(), typed);
    QList<Completion> offers;
    for (const QString& name : names) {
        offers += Completion{name, replaced, name + "]]"};
    }
    if (isLinkable(typed) && names.value(0) != typed) {
        offers += Completion{Tr::tr("Create “%1”").arg(typed), replaced, typed + "]]"};
    }
    return offers;
}

void PassageText::announceClosedLink()
{
    for (const Link& link : findLinks(text())) {
        if (link.whole.end() == textCursor().position() && !link.isExternal()) {
            Q_EMIT linkClosed(link.target);
        }
    }
}

void PassageText::followLinkAtCursor()
{
    const int at = textCursor().position();
    const auto found = std::ranges::find_if(std::as_const(m_links), [at](const auto& link) {
        return link.first.start <= at && at <= link.first.end();
    });
    if (found != m_links.cend()) {
        Q_EMIT linkFollowed(QString(found->second));
    }
}

void PassageText::toggleEmphasis(qsizetype marks)
{
    QTextCursor cursor = textCursor();
    if (!cursor.hasSelection()) {
        cursor.select(QTextCursor::WordUnderCursor);
    }
    const QString selected = cursor.selectedText();
    TextSpan words{cursor.selectionStart() + selected.indexOf(selected.trimmed()), selected.trimmed().size()};
    TextSpan replaced = words;
    qsizetype had = 0;
    for (const Emphasised& emphasis : findEmphasis(text())) {
        const TextSpan inner{emphasis.whole.start + emphasis.marks,
                             emphasis.whole.length - 2 * emphasis.marks};
        if (inner == words || emphasis.whole == words) {
            std::tie(words, replaced, had) = std::tuple(inner, emphasis.whole, emphasis.marks);
            break;
        }
    }
    // One mark is italic, two are bold and three are both.
    const QString stars(had ^ marks, '*');
    endGesture();
    cursorOver(replaced).insertText(stars + text().mid(words.start, words.length) + stars);
    selectSpan({replaced.start + stars.size(), words.length});
    endGesture();
}

QMimeData* PassageText::createMimeDataFromSelection() const
{
    const QTextCursor cursor = textCursor();
    const Passage clipping =
        clippingOf(m_passage, {cursor.selectionStart(), cursor.selectionEnd() - cursor.selectionStart()});
    auto* data = new QMimeData;
    data->setText(clipping.text);
    data->setData(choicesMimeType, packBook({.passages = {clipping}}));
    return data;
}

void PassageText::insertFromMimeData(const QMimeData* source)
{
    const qsizetype at = textCursor().selectionStart();
    const Book clipping = unpackBook(source->data(choicesMimeType)).value_or(Book());
    LiveText::insertFromMimeData(source);
    for (const Passage& text : clipping.passages) {
        Q_EMIT pasted(text, at);
    }
}

bool PassageText::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->matches(QKeySequence::Italic)) {
        event->accept();
        return true;
    }
    return LiveText::event(event);
}

void PassageText::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Italic) || event->matches(QKeySequence::Bold)) {
        toggleEmphasis(event->matches(QKeySequence::Bold) ? 2 : 1);
    } else if (event->key() == Qt::Key_Return && event->modifiers() == Qt::ControlModifier) {
        followLinkAtCursor();
    } else {
        LiveText::keyPressEvent(event);
        if (event->text() == "]") {
            announceClosedLink();
        }
    }
}

void PassageText::mouseReleaseEvent(QMouseEvent* event)
{
    LiveText::mouseReleaseEvent(event);
    if (event->modifiers() == Qt::ControlModifier && !textCursor().hasSelection()) {
        followLinkAtCursor();
    }
}

void PassageText::contextMenuEvent(QContextMenuEvent* event)
{
    QMenu* menu = createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const char* name : {"edit-undo", "edit-redo"}) {
        delete menu->findChild<QAction*>(name);
    }
    addSpellingActions(*menu, event->reason() == QContextMenuEvent::Mouse ? cursorForPosition(event->pos())
                                                                          : textCursor());
    menu->popup(event->globalPos());
}

void PassageText::addSpellingActions(QMenu& menu, const QTextCursor& at)
{
    const QList<TextSpan> misspelt = m_highlighter->misspeltIn(at.block().text());
    const auto found = std::ranges::find_if(misspelt, [&](TextSpan word) {
        return word.start <= at.positionInBlock() && at.positionInBlock() <= word.end();
    });
    if (found == misspelt.end()) {
        return;
    }
    const TextSpan span{at.block().position() + found->start, found->length};
    const QString word = text().mid(span.start, span.length);
    QAction* first = menu.actions().value(0);
    for (const QString& suggestion : m_highlighter->dictionary()->suggestions(word).mid(0, 6)) {
        menu.insertAction(first, menu.addAction(suggestion, this, [this, span, suggestion] {
            endGesture();
            cursorOver(span).insertText(suggestion);
        }));
    }
    menu.insertAction(first, menu.addAction(Tr::tr("Accept “%1” in this book").arg(word), this, [this, word] {
        Book book = *m_studio.currentBook();
        book.metadata[ownWordsKey] = QJsonArray::fromStringList(ownWordsOf(book) << word);
        m_studio.editBook(Tr::tr("Accept spelling"), book);
    }));
}

} // namespace plotloom
