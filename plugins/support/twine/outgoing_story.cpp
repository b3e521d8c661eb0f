#include "plugins/support/twine/outgoing_story.h"

#include "model/story/expression.h"
#include "model/story/links.h"
#include "plugins/support/state/losses.h"
#include "plugins/support/twine/state_macros.h"
#include "plugins/support/twine/state_record.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QSet>

namespace plotloom::twine {
namespace {

/// The new name for each old one that changes.
using Renames = QMap<QString, QString>;

bool fitsHeader(const QString& name)
{
    static const QRegularExpression control(R"([\x00-\x1F])");
    return !name.isEmpty() && name == name.trimmed() && !name.contains(control) && !isReservedName(name);
}

QString plainName(QString name)
{
    static const QRegularExpression linkSyntax(R"([\x00-\x1F\[\]|<>]|://)");
    name = name.replace(linkSyntax, " ").simplified();
    return name.isEmpty() ? QString("Untitled") : name;
}

/// Fills `names` with all that the story's passages and links will use.
Renames chooseNames(const Book& book, UniqueNames& names)
{
    QStringList all;
    QSet<QString> needingLinks;
    for (const Passage& passage : book.passages) {
        all += passage.name;
        for (const Choice& choice : passage.choices) {
            all += choice.target;
            if (!choice.mentions.isEmpty()) {
                needingLinks += choice.target;
            }
        }
        for (const Choice& choice : unwrittenChoices(passage)) {
            needingLinks += choice.target;
        }
    }
    all.removeDuplicates();
    names.take("StoryTitle");
    names.take("StoryData");
    QStringList unfit;
    for (const QString& name : std::as_const(all)) {
        if (fitsHeader(name) && (!needingLinks.contains(name) || isLinkable(name))) {
            names.take(name);
        } else {
            unfit += name;
        }
    }
    Renames renames;
    for (const QString& name : std::as_const(unfit)) {
        renames[name] = names.take(plainName(name));
    }
    return renames;
}

QString withMentionsAsLinks(const Passage& passage, const Renames& renames)
{
    QMap<qsizetype, std::pair<TextSpan, QString>> changes;
    for (const Link& link : findLinks(passage.text)) {
        if (renames.contains(link.target)) {
            changes[link.targetSpan.start] = {link.targetSpan, link.spell(renames[link.target])};
        }
    }
    for (const Choice& choice : passage.choices) {
        for (const TextSpan& mention : choice.mentions) {
            const QString words = passage.text.mid(mention.start, mention.length);
            changes[mention.start] = {mention,
                                      linkMarkup(words, renames.value(choice.target, choice.target))};
        }
    }
    QString text;
    qsizetype done = 0;
    for (const auto& [span, replacement] : std::as_const(changes)) {
        if (span.start >= done) {
            text += passage.text.mid(done, span.start - done) + replacement;
            done = span.end();
        }
    }
    return text + passage.text.mid(done);
}

QString linkedText(const Passage& passage, const Renames& renames)
{
    const QString text = withMentionsAsLinks(passage, renames);
    QSet<QString> linked;
    for (const Link& link : findLinks(text)) {
        linked += link.target;
    }
    QStringList added;
    for (const Choice& choice : passage.choices) {
        if (const QString target = renames.value(choice.target, choice.target); !linked.contains(target)) {
            added += linkMarkup(choice.label, target);
        }
    }
    return text + (added.isEmpty() || text.isEmpty() ? "" : "\n\n") + added.join('\n');
}

QString renamedCode(QString code, const Renames& renames)
{
    for (const auto& [name, newName] : renames.asKeyValueRange()) {
        code = withNameReplaced(code, Expression::Kind::Visited, name, newName);
    }
    return code;
}

/// A link stands for the choices of its target that have its label, or that no link has the label of.
void takeState(Choice& link, const QList<Choice>& links, const Passage& passage, const Renames& renames)
{
    QStringList conditions;
    link.isSecret = true;
    for (const Choice& choice : passage.choices) {
        const bool hasOwnLink = std::ranges::any_of(links, [&](const Choice& other) {
            return other.target == link.target && other.label == choice.label;
        });
        if (renames.value(choice.target, choice.target) == link.target &&
            (choice.label == link.label || !hasOwnLink)) {
            conditions += renamedCode(choice.condition, renames);
            link.isSecret = link.isSecret && choice.isSecret;
        }
    }
    link.isSecret = link.isSecret && !conditions.isEmpty();
    conditions.removeDuplicates();
    if (!conditions.contains(QString())) {
        link.condition = conditions.size() < 2 ? conditions.value(0) : '(' + conditions.join(") or (") + ')';
    }
}

/// The book under Twine's names, with no choices but those of its links.
Book linkedBook(Book book, const Renames& renames)
{
    for (Passage& passage : book.passages) {
        const QString text = linkedText(passage, renames);
        const QList<Choice> plain = choicesFromLinks(text);
        QList<Choice> links = plain;
        for (Choice& link : links) {
            takeState(link, plain, passage, renames);
        }
        passage.name = renames.value(passage.name, passage.name);
        passage.text = text;
        passage.choices = links;
        passage.effects = renamedCode(passage.effects, renames);
    }
    return book;
}

QStringList fittedTags(const QStringList& tags, bool isNote, QStringList& changed)
{
    QStringList fitted;
    for (const QString& tag : tags) {
        const bool wouldHidePassage = !isNote && (isResourceTag(tag) || tag == noteTag || tag == stateTag);
        fitted += tag.simplified().replace(' ', '-') + (wouldHidePassage ? "-passage" : "");
        if (fitted.constLast() != tag) {
            changed += tag;
        }
    }
    return fitted;
}

QJsonObject storyMetadata(const Book& book)
{
    QJsonObject metadata = book.metadata;
    if (const QString format = formatFor(book); format != metadata.value("format").toString()) {
        // Twine plays a story with the newest version that it has of the same generation.
        metadata["format"] = format;
        metadata["format-version"] = format == "Harlowe" ? "3.0.0" : "2.0.0";
    }
    QJsonArray starts;
    for (const PassageId start : book.starts) {
        starts += book.nameOf(start);
    }
    if (!starts.isEmpty()) {
        metadata["start"] = starts.takeAt(0);
    }
    QVariantMap styles;
    QVariantMap chapters;
    for (const Passage& passage : book.passages) {
        if (!passage.styles.isEmpty()) {
            styles[passage.name] = styleLabelToJson(passage.styles);
        }
        if (!passage.chapter.isEmpty()) {
            chapters[passage.name] = passage.chapter;
        }
    }
    if (!starts.isEmpty() || !styles.isEmpty() || !chapters.isEmpty()) {
        metadata[extrasKey] = QJsonObject{{"starts", starts},
                                          {"styles", QJsonObject::fromVariantMap(styles)},
                                          {"chapters", QJsonObject::fromVariantMap(chapters)}};
    }
    return metadata;
}

Diagnostics lossesOfState(const Book& book, const QStringList& unguarded)
{
    Diagnostics losses = state::mistakes(book) + state::secretsShown(book);
    if (state::isUsedIn(book) && !canTranslateInto(formatFor(book))) {
        losses += warning("state-dropped", book.name,
                          Tr::tr("Variables, conditions and effects are only translated for Harlowe and "
                                 "SugarCube, so in %1 every choice is open.")
                              .arg(excerpt(formatFor(book))),
                          Tr::tr("Write them into the passages in that format’s own way."));
    }
    if (!unguarded.isEmpty()) {
        losses += warning("condition-dropped", book.name,
                          Tr::tr("A link that is part of a macro stays open whatever its condition, in: %1.")
                              .arg(listSome(unguarded)),
                          Tr::tr("Write it as a plain [[link]]."));
    }
    return losses;
}

Diagnostics lossesOf(const Book& book, const Renames& renames, QStringList changedTags)
{
    Diagnostics losses;
    for (const auto& [name, newName] : renames.asKeyValueRange()) {
        losses += warning("name-changed", book.name + " › " + excerpt(name),
                          Tr::tr("Twine cannot use this name, so it is “%1” there.").arg(excerpt(newName)),
                          Tr::tr("Rename the passage to choose the name yourself."));
    }
    changedTags.removeDuplicates();
    if (!changedTags.isEmpty()) {
        losses +=
            warning("tag-changed", book.name,
                    Tr::tr("These tags have spaces or a special meaning in Twine, so they are changed: %1.")
                        .arg(listSome(changedTags)));
    }
    if (book.starts.size() > 1) {
        losses += warning("one-start", book.name,
                          Tr::tr("A Twine story has one start, so it will only use “%1”.")
                              .arg(excerpt(book.nameOf(book.starts.first()))),
                          Tr::tr("Add a first passage that links to each start."));
    }
    return losses;
}

} // namespace

OutgoingStory outgoingStory(const Book& book)
{
    UniqueNames names;
    const Renames renames = chooseNames(book, names);
    const Book linked = linkedBook(book, renames);
    const TranslatedBook translated = withMacros(linked, formatFor(linked));
    OutgoingStory story{.metadata = storyMetadata(linked)};
    story.metadata["ifid"] = ifidOf(book);
    if (translated.book.passages.size() > book.passages.size()) {
        names.take(translated.book.passages.last().name);
    }
    QStringList changedTags;
    for (const Passage& passage : translated.book.passages) {
        Entry entry{.name = passage.name,
                    .tags = fittedTags(passage.tags, false, changedTags),
                    .metadata = passage.metadata,
                    .text = passage.text};
        if (passage.position) {
            entry.metadata["position"] = positionText(*passage.position);
        }
        story.passages += entry;
    }
    for (const Note& note : book.notes) {
        Entry entry{.name = names.take(fitsHeader(note.name) ? note.name : plainName(note.name)),
                    .tags = fittedTags(note.tags, true, changedTags),
                    .text = note.text};
        if (!entry.isNote()) {
            entry.tags += noteTag;
        }
        if (entry.name != note.name) {
            entry.metadata[noteNameKey] = note.name;
        }
        story.notes += entry;
    }
    if (const QString record = stateRecord(linked); !record.isEmpty()) {
        story.notes += Entry{.name = names.take("Plotloom state"), .tags = {stateTag}, .text = record};
    }
    story.losses = lossesOf(book, renames, changedTags) + lossesOfState(book, translated.unguarded);
    return story;
}

} // namespace plotloom::twine
