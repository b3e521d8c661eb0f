#include "model/story/editing.h"

#include "model/story/links.h"

namespace plotloom {
namespace {

/// One stretch of text replaced by another of a given length.
struct Replacement {
    TextSpan removed;
    qsizetype inserted = 0;

    qsizetype growth() const { return inserted - removed.length; }
};

Replacement difference(QStringView before, QStringView after)
{
    const qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    before = before.sliced(head);
    after = after.sliced(head);
    const qsizetype tail =
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin();
    return {{head, before.size() - tail}, after.size() - tail};
}

TextSpan withAdjoiningDigits(TextSpan span, const QString& text)
{
    while (span.start > 0 && text[span.start - 1].isDigit()) {
        --span.start;
        ++span.length;
    }
    while (span.end() < text.size() && text[span.end()].isDigit()) {
        ++span.length;
    }
    return span;
}

/// Where a mention stands after a replacement. Empty if it is gone.
TextSpan follow(TextSpan mention, const Replacement& change, const QString& text)
{
    if (change.removed.end() <= mention.start) {
        mention.start += change.growth();
    } else if (change.removed.start >= mention.start && change.removed.end() <= mention.end()) {
        mention.length += change.removed.start < mention.end() ? change.growth() : 0;
    } else if (change.removed.start < mention.end()) {
        return {};
    }
    return withAdjoiningDigits(mention, text);
}

void addMention(QList<Choice>& choices, const QString& target, const QString& label, TextSpan mention)
{
    const auto same = std::ranges::find_if(
        choices, [&](const Choice& choice) { return choice.target == target && !choice.mentions.isEmpty(); });
    if (same == choices.end()) {
        choices += Choice{.target = target, .label = label, .mentions = {mention}};
    } else {
        same->mentions += mention;
    }
}

/// The prose choices of a passage as they stand in a new text.
QList<Choice> followMentions(const Passage& passage, const QString& text)
{
    const Replacement change = difference(passage.text, text);
    QList<Choice> choices;
    for (const Choice& choice : passage.choices) {
        for (const TextSpan& before : choice.mentions) {
            const TextSpan after = follow(before, change, text);
            const QString words = text.mid(after.start, after.length);
            bool isNumber = false;
            const uint number = words.toUInt(&isNumber);
            if (words == passage.text.mid(before.start, before.length)) {
                addMention(choices, choice.target, choice.label, after);
            } else if (isNumber) {
                addMention(choices, QString::number(number), choice.label, after);
            }
        }
    }
    return choices;
}

void replaceName(Passage& passage, TextSpan span, const QString& name)
{
    passage.text.replace(span.start, span.length, name);
    for (Choice& choice : passage.choices) {
        for (TextSpan& mention : choice.mentions) {
            if (mention == span) {
                mention.length = name.size();
            } else if (mention.start > span.start) {
                mention.start += name.size() - span.length;
            }
        }
    }
}

Passage withTargetRenamed(Passage passage, const QString& from, const QString& to)
{
    QList<TextSpan> spans;
    for (const Link& link : findLinks(passage.text)) {
        if (link.target == from) {
            spans += link.targetSpan;
        }
    }
    for (Choice& choice : passage.choices) {
        if (choice.target == from) {
            spans += choice.mentions;
            choice.target = to;
            choice.label = choice.label == from ? to : choice.label;
        }
    }
    std::ranges::sort(spans, std::greater(), &TextSpan::start);
    spans.erase(std::unique(spans.begin(), spans.end()), spans.end());
    for (const TextSpan& span : std::as_const(spans)) {
        replaceName(passage, span, to);
    }
    return passage;
}

Result<void> checkName(const Book& book, const QString& name)
{
    const QList<Link> links = findLinks("[[" + name + "]]");
    if (links.size() != 1 || links.first().target != name || links.first().isExternal()) {
        return failure("bad-name", book.name, Tr::tr("A link could not lead to a passage of this name."),
                       Tr::tr("Give it a name without square brackets, |, ->, <- or ://."));
    }
    if (book.idsByName().contains(name)) {
        return failure("name-taken", book.name, Tr::tr("Another passage is already named “%1”.").arg(name),
                       Tr::tr("Choose another name."));
    }
    return {};
}

/// Points choices that name the passage at it, and says whether there were any.
bool leadTo(Passage& from, PassageId id, const QString& name)
{
    if (std::ranges::count(std::as_const(from.choices), name, &Choice::target) == 0) {
        return false;
    }
    for (Choice& choice : from.choices) {
        choice.to = choice.target == name ? id : choice.to;
    }
    return true;
}

} // namespace

Passage withText(const Book& book, Passage passage, const QString& text)
{
    passage.choices = followMentions(passage, text) + choicesFromLinks(text);
    passage.text = text;
    for (Choice& choice : passage.choices) {
        const auto target = std::ranges::find(book.passages, choice.target, &Passage::name);
        choice.to = target == book.passages.end() ? PassageId() : target->id;
    }
    return passage;
}

Result<QList<Passage>> renamePassage(const Book& book, PassageId id, const QString& name)
{
    if (const auto valid = checkName(book, name); !valid) {
        return failure(valid);
    }
    const QString oldName = book.nameOf(id);
    QList<Passage> changed;
    for (Passage passage : book.passages) {
        if (std::ranges::count(std::as_const(passage.choices), id, &Choice::to) > 0) {
            passage = withTargetRenamed(passage, oldName, name);
        }
        if (passage.id == id) {
            passage.name = name;
        }
        if (leadTo(passage, id, name) || passage.id == id) {
            changed += passage;
        }
    }
    return changed;
}

Result<QList<Passage>> createPassage(const Book& book, const QString& name, QPointF position)
{
    if (const auto valid = checkName(book, name); !valid) {
        return failure(valid);
    }
    const PassageId id = book.unusedId();
    QList<Passage> changed{Passage{.id = id, .name = name, .position = position}};
    for (Passage passage : book.passages) {
        if (leadTo(passage, id, name)) {
            changed += passage;
        }
    }
    return changed;
}

} // namespace plotloom
