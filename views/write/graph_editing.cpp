#include "views/write/graph_editing.h"

#include "model/story/arranging.h"
#include "model/story/clipping.h"
#include "model/story/layout.h"
#include "model/story/packed_book.h"
#include "model/story/structure.h"
#include "views/common/palette.h"
#include "views/common/widgets.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace plotloom {
namespace {

const QString passagesMimeType = "application/x-plotloom-passages";

QString targetOf(const Book& book, const LinkEnds& link)
{
    return std::ranges::find(book.find(link.first)->choices, link.second, &Choice::to)->target;
}

Result<Book> withoutLink(Book book, const LinkEnds& link)
{
    const QList<Choice> choices = book.find(link.first)->choices;
    const auto found = std::ranges::find(choices, link.second, &Choice::to);
    if (found == choices.end()) {
        return book;
    }
    return withoutChoice(book, link.first, found - choices.begin()).and_then([&](const Book& fewer) {
        return withoutLink(fewer, link);
    });
}

} // namespace

GraphEditing::GraphEditing(Studio& studio, Canvas& canvas) : m_studio(studio), m_canvas(canvas)
{
    connect(&canvas, &Canvas::passageWanted, this, &GraphEditing::addPassageAt);
    connect(&canvas, &Canvas::moveWanted, this, &GraphEditing::move);
    connect(&canvas, &Canvas::linkWanted, this, [this](PassageId from, PassageId to) {
        m_studio.editBook(Tr::tr("Add link"), withLink(book(), from, to));
    });
    connect(&canvas, &Canvas::redirectWanted, this, [this](LinkEnds link, PassageId to) {
        m_studio.editBook(Tr::tr("Redirect link"),
                          withLinkRedirected(book(), link.first, targetOf(book(), link), to));
    });
}

void GraphEditing::addPassage(bool isLinked)
{
    const Passage* current = book().find(m_canvas.current());
    // freeSpotBelow looks one row down from a passage.
    const Passage above{.position = m_canvas.handyPosition() - QPointF(0, layoutStep.y())};
    addPassageAt(freeSpotBelow(book(), current && isLinked ? *current : above),
                 isLinked ? m_canvas.current() : PassageId());
}

void GraphEditing::addPassageAt(QPointF position, PassageId linkedFrom)
{
    const auto grown =
        withNewPassage(book(), position, linkedFrom ? book().find(linkedFrom)->chapter : QString())
            .and_then([&](const Book& with) {
                return linkedFrom ? withLink(with, linkedFrom, with.passages.last().id) : with;
            });
    if (m_studio.editBook(Tr::tr("New passage"), grown)) {
        m_studio.selection().select(grown->id, grown->passages.last().id);
        Q_EMIT passageAdded();
    }
}

void GraphEditing::askForPassage(const QString& prompt, const std::function<void(PassageId)>& chosen)
{
    QList<Palette::Entry> entries;
    for (const Passage& passage : book().passages) {
        entries +=
            Palette::Entry{passage.name, passage.chapter, {}, [chosen, id = passage.id] { chosen(id); }};
    }
    // An undo behind the palette could take away what its entries name.
    connect(&m_studio.document(), &Document::changed, new Palette(&m_canvas, prompt, entries),
            &QWidget::hide);
}

void GraphEditing::addLink(bool isSecret)
{
    const PassageId from = m_canvas.current();
    askForPassage(Tr::tr("Link “%1” to which passage?").arg(excerpt(book().nameOf(from))),
                  [this, from, isSecret](PassageId to) {
                      m_studio.editBook(Tr::tr("Add link"), withLink(book(), from, to, isSecret));
                  });
}

void GraphEditing::redirectChoice(const QString& target)
{
    askForPassage(Tr::tr("Lead to which passage, instead of “%1”?").arg(excerpt(target)),
                  [this, from = m_canvas.current(), target](PassageId to) {
                      m_studio.editBook(Tr::tr("Redirect link"),
                                        withLinkRedirected(book(), from, target, to));
                  });
}

void GraphEditing::move(QPointF offset, bool isByKeyboard)
{
    const QList<PassageId> selected = m_canvas.selected();
    if (std::exchange(m_nudged, selected) != selected) {
        m_nudging = m_studio.document().newGesture();
    }
    m_studio.editBook(Tr::tr("Move %Ln passage(s)", nullptr, int(selected.size())),
                      withPassagesMoved(book(), selected, offset), isByKeyboard ? m_nudging : 0);
}

void GraphEditing::remove()
{
    if (const LinkEnds link = m_canvas.selectedLink(); link.first) {
        m_studio.editBook(Tr::tr("Remove link"), withoutLink(book(), link));
        return;
    }
    const QList<PassageId> selected = m_canvas.selected();
    m_studio.editBook(Tr::tr("Delete %Ln passage(s)", nullptr, int(selected.size())),
                      withoutPassages(book(), selected));
    Q_EMIT m_studio.summarised(
        Tr::tr("Deleted %Ln passage(s). Undo restores all.", nullptr, int(selected.size())));
}

void GraphEditing::cut()
{
    const QList<PassageId> selected = m_canvas.selected();
    copy();
    m_studio.editBook(Tr::tr("Cut %Ln passage(s)", nullptr, int(selected.size())),
                      withoutPassages(book(), selected));
}

void GraphEditing::copy()
{
    const Book clipping = clippingOf(book(), m_canvas.selected());
    QStringList texts;
    for (const Passage& passage : clipping.passages) {
        texts << passage.name << passage.text;
    }
    auto* data = new QMimeData;
    data->setData(passagesMimeType, packBook(clipping));
    data->setText(texts.join("\n\n"));
    QGuiApplication::clipboard()->setMimeData(data);
}

void GraphEditing::paste()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const auto clipping = unpackBook(data ? data->data(passagesMimeType) : QByteArray());
    if (!clipping) {
        Q_EMIT m_studio.summarised(Tr::tr("The clipboard holds no passages. Copy some from a book first."));
        return;
    }
    const auto pasted = withClipping(book(), *clipping, m_canvas.handyPosition());
    if (m_studio.editBook(Tr::tr("Paste"), pasted.map(&Pasted::book))) {
        m_studio.selection().select(book().id, pasted->passages.value(0));
        m_canvas.select(pasted->passages, pasted->passages.value(0));
    }
}

void GraphEditing::align(Qt::Orientation line)
{
    m_studio.editBook(Tr::tr("Align passages"), withPassagesAligned(book(), m_canvas.selected(), line));
}

void GraphEditing::spread()
{
    m_studio.editBook(Tr::tr("Space passages evenly"), withPassagesSpread(book(), m_canvas.selected()));
}

void GraphEditing::layOut(const QList<PassageId>& only)
{
    const Book before = book();
    m_studio.jobs().run(
        Tr::tr("Laying out %1").arg(before.name), this,
        [before, only](Progress& /*progress*/) {
            return bookEdit(Tr::tr("Lay out"), before, laidOut(before, only));
        },
        [this, before, only](const Edit& edit) {
            if (!m_studio.project().books.contains(before)) {
                Q_EMIT m_studio.summarised(Tr::tr("The book changed meanwhile, so it was not laid out."));
                return;
            }
            m_studio.document().commit(edit);
            if (only.isEmpty()) {
                m_canvas.fit();
            }
        });
}

void GraphEditing::group()
{
    const QString chapter = book().find(m_canvas.current())->chapter;
    askForText(&m_canvas, Tr::tr("Chapter"), Tr::tr("Which chapter do these passages belong to?"),
               chapter.isEmpty() ? Tr::tr("Chapter %1").arg(chaptersOf(book()).size() + 1) : chapter,
               [this](const QString& name) {
                   m_studio.editBook(Tr::tr("Change chapter"),
                                     withChapter(book(), m_canvas.selected(), name));
               });
}

void GraphEditing::ungroup()
{
    m_studio.editBook(Tr::tr("Change chapter"), withChapter(book(), m_canvas.selected(), {}));
}

} // namespace plotloom
