#include "model/story/clipping.h"

#include "model/story/code_tokens.h"
#include "model/story/drawing.h"
#include "model/story/editing.h"
#include "model/story/links.h"
#include "model/story/structure.h"

#include <QRectF>
#include <QSet>

namespace plotloom {
namespace {

QSet<QString> variablesUsedBy(const QList<Passage>& passages)
{
    QSet<QString> names;
    const auto collect = [&](const QString& code) {
        for (const CodeToken& token : tokensOf(code)) {
            if (token.kind == CodeToken::Kind::Name) {
                names += token.text;
            }
        }
    };
    for (const Passage& passage : passages) {
        collect(passage.effects);
        for (const Choice& choice : passage.choices) {
            collect(choice.condition);
        }
    }
    return names;
}

QRectF areaOf(const Passage& passage)
{
    return cardAt(passage.position.value_or(QPointF()));
}

QPointF offsetToFreeArea(const Book& book, const Book& clipping, QPointF position)
{
    constexpr double gap = 32;
    QRectF area;
    for (const Passage& passage : clipping.passages) {
        area |= areaOf(passage);
    }
    QRectF wanted(cardAt(position).topLeft(), area.size());
    QList<QRectF> others;
    std::ranges::transform(book.passages, std::back_inserter(others), areaOf);
    std::ranges::sort(others, {}, &QRectF::left);
    for (const QRectF& other : std::as_const(others)) {
        if (other.intersects(wanted)) {
            wanted.moveLeft(other.right() + gap);
        }
    }
    return positionOfCard(wanted.topLeft() - area.topLeft());
}

Book withFreeNames(Book clipping, const Book& book)
{
    const auto inBook = book.idsByName();
    const auto inClipping = clipping.idsByName();
    QSet<QString> given;
    for (const Passage& passage : QList(clipping.passages)) {
        QString name = passage.name;
        for (int copy = 2; inBook.contains(name) || given.contains(name) ||
                           (name != passage.name && inClipping.contains(name));
             ++copy) {
            name = QString("%1 (%2)").arg(passage.name, QString::number(copy));
        }
        given += name;
        if (name == passage.name) {
            continue;
        }
        if (const auto renamed = renamePassage(clipping, passage.id, name)) {
            clipping = withPassages(std::move(clipping), *renamed);
        } else {
            // An imported name that no [[link]] can spell.
            clipping.passages[clipping.indexOf(passage.id)].name = name;
        }
    }
    return clipping;
}

} // namespace

Book clippingOf(const Book& book, const QList<PassageId>& ids)
{
    const QSet<PassageId> wanted(ids.begin(), ids.end());
    Book clipping{
        .id = book.id, .starts = book.starts, .passages = book.passages, .variables = book.variables};
    clipping.passages.removeIf([&](const Passage& passage) { return !wanted.contains(passage.id); });
    clipping.starts.removeIf([&](PassageId start) { return !wanted.contains(start); });
    const QSet<QString> used = variablesUsedBy(clipping.passages);
    clipping.variables.removeIf([&](const Variable& variable) { return !used.contains(variable.name); });
    return clipping;
}

Result<Pasted> withClipping(Book book, Book clipping, QPointF position)
{
    if (const auto room = checkRoom(book, clipping.passages.size()); !room) {
        return failure(room);
    }
    clipping = withFreeNames(clipping, book);
    const QPointF offset = offsetToFreeArea(book, clipping, position);
    const bool needsStart = book.starts.isEmpty();
    QList<PassageId> ids;
    for (Passage passage : std::as_const(clipping.passages)) {
        const bool isStart = clipping.starts.contains(passage.id);
        const bool comesBack = clipping.id == book.id && book.deleted.remove(passage.id) > 0;
        passage.id = comesBack ? passage.id : book.unusedId();
        passage.position = passage.position.value_or(QPointF()) + offset;
        if (isStart && (needsStart || comesBack)) {
            book.starts += passage.id;
        }
        ids += passage.id;
        book = withPassages(std::move(book), {passage});
    }
    for (const Variable& variable : std::as_const(clipping.variables)) {
        if (std::ranges::count(std::as_const(book.variables), variable.name, &Variable::name) == 0) {
            book.variables += variable;
        }
    }
    book.resolveChoices();
    return Pasted{book, ids};
}

Passage clippingOf(const Passage& passage, TextSpan span)
{
    Passage clipping{.text = passage.text.mid(span.start, span.length)};
    const QList<Choice> linked = choicesFromLinks(clipping.text);
    for (Choice choice : passage.choices) {
        const bool isLink = choice.mentions.isEmpty();
        choice.mentions.removeIf(
            [&](TextSpan mention) { return mention.start < span.start || mention.end() > span.end(); });
        std::ranges::for_each(choice.mentions, [&](TextSpan& mention) { mention.start -= span.start; });
        if (isLink ? std::ranges::count(linked, choice.target, &Choice::target) > 0
                   : !choice.mentions.isEmpty()) {
            clipping.choices += choice;
        }
    }
    return clipping;
}

Passage withChoicesOf(const Passage& clipping, const Book& book, Passage passage, qsizetype at)
{
    if (passage.text.mid(at, clipping.text.size()) != clipping.text) {
        return passage;
    }
    const auto ids = book.idsByName();
    for (Choice pasted : clipping.choices) {
        pasted.to = ids.value(pasted.target);
        pasted.route.clear();
        std::ranges::for_each(pasted.mentions, [at](TextSpan& mention) { mention.start += at; });
        const auto same = std::ranges::find_if(passage.choices, [&](const Choice& choice) {
            return choice.target == pasted.target && choice.mentions == pasted.mentions &&
                   (!choice.mentions.isEmpty() || choice.label == pasted.label);
        });
        if (same != passage.choices.end() && same->condition.isEmpty()) {
            *same = pasted;
        } else if (same == passage.choices.end() && !pasted.mentions.isEmpty()) {
            addProseChoice(passage, pasted);
        }
    }
    return passage;
}

} // namespace plotloom
