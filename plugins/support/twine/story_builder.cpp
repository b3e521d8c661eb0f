#include "plugins/support/twine/story_builder.h"

#include "model/story/links.h"
#include "plugins/support/twine/state_record.h"

#include <QJsonArray>

namespace plotloom::twine {

bool Entry::isNote() const
{
    return isReservedName(name) || tags.contains(noteTag) || std::ranges::any_of(tags, isResourceTag);
}

QString StoryBuilder::add(Entry entry)
{
    // Links are trimmed, so they could not reach a name that is not.
    entry.name = entry.name.trimmed();
    if (entry.tags.contains(stateTag) && !m_stateRecord) {
        m_stateRecord = entry;
        return entry.name;
    }
    if (entry.isNote()) {
        entry.tags.removeAll(noteTag);
        m_book.notes += Note{entry.metadata.value(noteNameKey).toString(entry.name), entry.text, entry.tags};
        return entry.name;
    }
    QString name = m_names.take(entry.name.isEmpty() ? QString("Untitled") : entry.name);
    if (name != entry.name) {
        m_doubts += renamed(entry, name);
    }
    m_places[name] = entry.place;
    const auto position = parsePosition(entry.metadata.value("position").toString());
    if (position) {
        entry.metadata.remove("position");
    }
    m_book.add({.name = name,
                .text = entry.text,
                .choices = choicesFromLinks(entry.text),
                .tags = entry.tags,
                .position = position,
                .metadata = entry.metadata});
    return name;
}

Diagnostic StoryBuilder::renamed(const Entry& entry, const QString& name) const
{
    if (entry.name.isEmpty()) {
        return warning("passage-name", entry.place,
                       Tr::tr("This passage has no name, so it is now “%1”.").arg(name),
                       Tr::tr("Rename it and add the links that should lead to it."));
    }
    return warning("passage-name", entry.place,
                   Tr::tr("The passage at %1 is also named “%2”, so this one is now “%3”.")
                       .arg(m_places[entry.name], excerpt(entry.name), excerpt(name)),
                   Tr::tr("All links lead to the earlier one. Change those that should lead here."));
}

void StoryBuilder::restoreState()
{
    if (!m_stateRecord) {
        return;
    }
    if (auto restored = withStateRestored(m_book, m_stateRecord->text)) {
        m_book = std::move(*restored);
        return;
    }
    for (Passage& passage : m_book.passages) {
        passage.tags.removeAll(setupTag);
    }
    m_book.notes += Note{m_stateRecord->name, m_stateRecord->text, {"metadata"}};
    m_doubts += warning("state-as-text", m_stateRecord->place,
                        Tr::tr("The macros for variables, conditions and effects have changed since they "
                               "were exported, so they are kept as text, which only Twine obeys."),
                        Tr::tr("Undo the change, or enter them again; the note “%1” lists them.")
                            .arg(excerpt(m_stateRecord->name)));
}

Book StoryBuilder::finish()
{
    restoreState();
    m_book.resolveChoices();
    chooseStart();
    applyExtras();
    m_book.metadata["ifid"] = ifidOf(m_book);
    return m_book;
}

void StoryBuilder::chooseStart()
{
    const auto ids = m_book.idsByName();
    const QString wanted = m_book.metadata.take("start").toString("Start").trimmed();
    const PassageId start = ids.value(wanted, ids.value("Start", m_book.passages.constFirst().id));
    m_book.starts = {start};
    if (!ids.contains(wanted)) {
        m_doubts += warning("no-start", m_path,
                            Tr::tr("There is no passage “%1”, so the story starts at “%2”.")
                                .arg(excerpt(wanted), excerpt(m_book.nameOf(start))),
                            Tr::tr("To start elsewhere, set the start in Twine, or “start” in StoryData."));
    }
}

void StoryBuilder::applyExtras()
{
    const QJsonObject extras = m_book.metadata.take(extrasKey).toObject();
    const auto ids = m_book.idsByName();
    for (const QJsonValue name : extras["starts"].toArray()) {
        if (const PassageId start = ids.value(name.toString()); start && !m_book.starts.contains(start)) {
            m_book.starts += start;
        }
    }
    const QJsonObject styles = extras["styles"].toObject();
    const QJsonObject chapters = extras["chapters"].toObject();
    for (Passage& passage : m_book.passages) {
        passage.chapter = chapters[passage.name].toString();
        passage.styles = styleLabelFromJson(styles[passage.name].toObject());
    }
}

Failure truncatedStory(const QString& place)
{
    return failure("truncated-file", place, Tr::tr("The file is truncated: it ends before its story does."),
                   Tr::tr("Download or copy it again, or publish it again from Twine."));
}

} // namespace plotloom::twine
