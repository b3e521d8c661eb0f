#pragma once

#include "model/core/result.h"
#include "plugins/support/twine/conventions.h"

namespace plotloom::twine {

/// A passage as a file has it, before it is known to be part of the story.
struct Entry {
    QString place; ///< The file and line, for messages.
    QString name;
    QStringList tags;
    QJsonObject metadata; ///< With "position", as in Twee.
    QString text;

    bool isNote() const;
};

/// Makes one book of a story's entries. Repeated names and a missing start are doubts, not errors.
class StoryBuilder {
public:
    explicit StoryBuilder(QString path) : m_path(std::move(path)) {}

    /// For the name, notes and metadata. Its "start" is taken as in Twee's StoryData.
    Book& book() { return m_book; }
    Diagnostics& doubts() { return m_doubts; }

    /// Gives the name that the entry is filed under.
    QString add(Entry entry);
    /// The book must have a passage.
    Book finish();

private:
    void chooseStart();
    void applyExtras();
    void restoreState();
    Diagnostic renamed(const Entry& entry, const QString& name) const;

    QString m_path;
    Book m_book;
    Diagnostics m_doubts;
    UniqueNames m_names;
    QHash<QString, QString> m_places; ///< Of each passage, by name.
    std::optional<Entry> m_stateRecord;
};

Failure truncatedStory(const QString& place);

} // namespace plotloom::twine
