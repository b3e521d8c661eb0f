#include "model/story/editing.h"

#include "model/story/expression.h"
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

/// Several edits at once show as one long replacement, in which a mention is known by the words before it.
TextSpan findAgain(TextSpan mention, const Replacement& change, QStringView before, QStringView after)
{
    constexpr qsizetype context = 8;
    const qsizetype lead = std::min(context, mention.start);
    const QStringView wanted = before.sliced(mention.start - lead, lead + mention.length);
    const qsizetype from = std::max(change.removed.start - wanted.size() + 1, qsizetype(0));
    const qsizetype to = std::min(change.removed.start + change.inserted + mention.length - 1, after.size());
    const QStringView stretch = after.sliced(from, to - from);
    const qsizetype found = stretch.indexOf(wanted);
    const bool isSure = found >= 0 && found == stretch.lastIndexOf(wanted);
    return isSure ? TextSpan{from + found + lead, mention.length} : TextSpan();
}

/// Where a mention stands after a replacement. Empty if it is gone.
TextSpan follow(TextSpan mention, const Replacement& change, QStringView before, QStringView after)
{
    if (change.removed.end() <= mention.start) {
        mention.start += change.growth();
    } else if (change.removed.start >= mention.start && change.removed.end() <= mention.end()) {
        mention.length += change.removed.start < mention.end() ? change.growth() : 0;
    } else if (change.removed.start < mention.end()) {
        return findAgain(mention, change, before, after);
    }
    return mention;
}

void addMention(QList<Choice>& choices, const QString& target, const QString& label, TextSpan mention)
{
    const auto same = std::ranges::find_if(
        choices, [&](const Choice& choice) { return choice.target == target && choice.label == label; });
    if (same == choices.end()) {
        choices += Choice{.target = target, .label = label, .mentions = {mention}};
    } else if (!same->mentions.contains(mention)) {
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
            const QString oldWords = passage.text.mid(before.start, before.length);
            TextSpan after = follow(before, change, passage.text, text);
            if (after.length == 0) {
                continue;
            }
            if (!namesTarget(oldWords, choice.target)) {
                addMention(choices, choice.target, choice.label, after);
                continue;
            }
            if (std::ranges::all_of(oldWords, [](QChar c) { return c.isDigit(); })) {
                after = withAdjoiningDigits(after, text);
            }
            const QString words = text.mid(after.start, after.length);
            bool isNumber = false;
            const uint number = words.toUInt(&isNumber);
            if (words == oldWords || isNumber) {
                addMention(choices, words == oldWords ? choice.target : QString::number(number), choice.label,
                           after);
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
            if (mention.start >= span.end()) {
                mention.start += name.size() - span.length;
            } else if (mention.start <= span.start && mention.end() >= span.end()) {
                mention.length += name.size() - span.length;
            }
        }
    }
}

/// Prose choices, then links, then the choices that the text does not show.
QList<Choice> allChoices(const QList<Choice>& mentioned, const QString& text, QList<Choice> unwritten)
{
    const QList<Choice> linked = choicesFromLinks(text);
    unwritten.removeIf(
        [&](const Choice& choice) { return std::ranges::count(linked, choice.target, &Choice::target) > 0; });
    return mentioned + linked + unwritten;
}

/// Gives choices that were read anew from the text what the text does not say.
void carryDetails(QList<Choice>& choices, QList<Choice> before, const QList<Choice>& formerly)
{
    QList<Choice*> waiting;
    for (Choice& choice : choices) {
        waiting += &choice;
    }
    const auto match = [&](QList<Choice>& sources, bool byTarget, bool byLabel) {
        waiting.removeIf([&](Choice* choice) {
            const auto source = std::ranges::find_if(sources, [&](const Choice& old) {
                return (!byTarget || old.target == choice->target) &&
                       (!byLabel || old.label == choice->label);
            });
            if (source == sources.end()) {
                return false;
            }
            choice->condition = source->condition;
            choice->isSecret = source->isSecret;
            choice->route = source->route;
            sources.erase(source);
            return true;
        });
    };
    QList<Choice> lost = formerly;
    match(before, true, true);
    match(lost, true, true);
    match(before, true, false);
    match(before, false, true);
    // Typing within [[Hall]] changes both its target and its label.
    if (waiting.size() == 1 && before.size() == 1) {
        match(before, false, false);
    }
    match(lost, true, false);
}

Result<void> checkName(const Book& book, const QString& name)
{
    if (auto linkable = checkLinkable(name, book.name); !linkable) {
        return linkable;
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

Passage withText(const Book& book, Passage passage, const QString& text, const QList<Choice>& formerly)
{
    const QList<Choice> before = std::exchange(
        passage.choices, allChoices(followMentions(passage, text), text, unwrittenChoices(passage)));
    carryDetails(passage.choices, before, formerly);
    passage.text = text;
    for (Choice& choice : passage.choices) {
        // Most edits keep their targets, which spares a search of the whole book.
        if (const auto old = std::ranges::find(before, choice.target, &Choice::target);
            old != before.end() && old->to) {
            choice.to = old->to;
            continue;
        }
        const auto target = std::ranges::find(book.passages, choice.target, &Passage::name);
        choice.to = target == book.passages.end() ? PassageId() : target->id;
    }
    return passage;
}

TextSpan insertedSpan(QStringView before, QStringView after)
{
    const Replacement change = difference(before, after);
    return {change.removed.start, change.inserted};
}

void addProseChoice(Passage& passage, const Choice& choice)
{
    const auto later = std::ranges::find_if(passage.choices, [&](const Choice& other) {
        return other.mentions.isEmpty() || other.mentions.first().start > choice.mentions.first().start;
    });
    passage.choices.insert(later, choice);
}

Passage withTargetRenamed(Passage passage, const QString& from, const QString& to)
{
    QMap<qsizetype, std::pair<TextSpan, QString>> lastFirst;
    for (const Link& link : findLinks(passage.text)) {
        if (link.target == from) {
            lastFirst[-link.targetSpan.start] = {link.targetSpan, link.spell(to)};
        }
    }
    QHash<QString, PassageId> ids;
    for (Choice& choice : passage.choices) {
        if (choice.target == from) {
            for (const TextSpan& mention : std::as_const(choice.mentions)) {
                if (namesTarget(passage.text.mid(mention.start, mention.length), from)) {
                    lastFirst[-mention.start] = {mention, to};
                }
            }
            choice.target = to;
            choice.label = choice.label == from ? to : choice.label;
        }
        ids.insert(choice.target, choice.to);
    }
    for (const auto& [span, spelled] : std::as_const(lastFirst)) {
        replaceName(passage, span, spelled);
    }
    // Only the text knows which labels followed the name: that of [[Hall]] does, that of [[Hall->Hall]] not.
    QList<Choice> mentioned = passage.choices;
    mentioned.removeIf([](const Choice& choice) { return choice.mentions.isEmpty(); });
    const QList<Choice> before =
        std::exchange(passage.choices, allChoices(mentioned, passage.text, unwrittenChoices(passage)));
    carryDetails(passage.choices, before, {});
    for (Choice& choice : passage.choices) {
        choice.to = ids.value(choice.target);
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
    for (const Passage& old : book.passages) {
        Passage passage = withNameReplaced(old, Expression::Kind::Visited, oldName, name);
        if (std::ranges::count(old.choices, id, &Choice::to) > 0) {
            passage = withTargetRenamed(passage, oldName, name);
        }
        if (passage.id == id) {
            passage.name = name;
        }
        if (leadTo(passage, id, name) || passage != old) {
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

Result<void> checkLinkable(const QString& name, const QString& place)
{
    if (isLinkable(name)) {
        return {};
    }
    return failure("bad-name", place, Tr::tr("A link could not lead to a passage of this name."),
                   Tr::tr("Give it a name without square brackets, |, ->, <- or ://."));
}

Book withPassages(Book book, const QList<Passage>& passages)
{
    for (const Passage& passage : passages) {
        const auto place = std::ranges::lower_bound(book.passages, passage.id, {}, &Passage::id);
        if (place != book.passages.end() && place->id == passage.id) {
            *place = passage;
        } else {
            book.passages.insert(place, passage);
        }
    }
    return book;
}

} // namespace plotloom
