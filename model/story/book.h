#pragma once

#include "model/core/id.h"

#include <QHash>
#include <QJsonObject>
#include <QMap>
#include <QPointF>
#include <QStringList>

#include <optional>

namespace plotloom {

struct TextSpan {
    qsizetype start = 0;
    qsizetype length = 0;

    qsizetype end() const { return start + length; }
    bool operator==(const TextSpan&) const = default;
};

struct Choice {
    QString target; ///< The name that the text gives.
    QString label;
    /// Where prose names the target, such as the 12 of "turn to 12". Empty for a [[link]].
    QList<TextSpan> mentions;
    PassageId to;      ///< None while the book has no passage of that name.
    QString condition; ///< The choice is open only while this holds (see expression.h). Empty for always.
    /// Readers work the way out, as with "add the numbers and turn there", so a gamebook does not print it.
    bool isSecret = false;
    /// Where the layout bends the arrow, and last the target's position, all relative to this passage's
    /// position. It counts only while the target is still there.
    QList<QPointF> route;

    bool operator==(const Choice&) const = default;
};

/// The weight of each play style, by name.
using StyleLabel = QMap<QString, double>;

QJsonObject styleLabelToJson(const StyleLabel& label);
StyleLabel styleLabelFromJson(const QJsonObject& json);

/// The tag by which an author says that a passage is meant to end a story.
inline const QString endingTag = "ending";

struct Passage {
    PassageId id;
    QString name;
    QString text;
    QList<Choice> choices;
    QStringList tags;
    /// The top left corner in Twine's units, in which a passage takes 100 by 100.
    std::optional<QPointF> position;
    StyleLabel styles;
    QJsonObject metadata; ///< What the source held beyond this, kept for export.
    QString effects;      ///< What entering the passage does to variables (see expression.h).
    QString chapter;      ///< Passages of the same chapter are a group on the canvas.

    bool isEnding() const { return choices.isEmpty(); }
    bool operator==(const Passage&) const = default;
};

/// Text that belongs to a book but to none of its stories: front matter, scripts, stylesheets.
struct Note {
    QString name;
    QString text;
    QStringList tags;

    bool operator==(const Note&) const = default;
};

/// Something that a story remembers.
struct Variable {
    enum class Kind { Flag, Counter };

    QString name;
    Kind kind = Kind::Flag;
    int initial = 0; ///< 0 or 1 for a flag.

    bool operator==(const Variable&) const = default;
};

/// A value: copies are cheap and can be handed to other threads.
struct Book {
    BookId id;
    QString name;
    QList<PassageId> starts;
    QList<Passage> passages; ///< In order of id, with unique names.
    QList<Note> notes;
    QJsonObject metadata;
    QList<Variable> variables;
    /// The names of deleted passages. Ratings outlive what they rate, so these ids are never used again.
    QMap<PassageId, QString> deleted;

    /// The place in `passages`, or noIndex.
    int indexOf(PassageId passage) const;
    const Passage* find(PassageId passage) const;
    QHash<QString, PassageId> idsByName() const;
    /// Empty for a passage that the book never had.
    QString nameOf(PassageId passage) const;
    PassageId unusedId() const;

    /// Appends a passage under an unused id.
    PassageId add(Passage passage);
    /// Points every choice at the passage that its target names.
    void resolveChoices();

    bool operator==(const Book&) const = default;
};

} // namespace plotloom
