#pragma once

#include "model/story/book.h"

namespace plotloom {

/// A [[link]] in Twine's syntax, or a macro of a Twine story format that names a passage.
struct Link {
    enum class Kind {
        Offered,  ///< The reader sees its label and may take it.
        Automatic ///< A jump or an inclusion, which shows no label.
    };
    enum class Spelling { Bare, StringLiteral, HtmlAttribute };

    TextSpan whole;
    TextSpan targetSpan; ///< With its quotation marks, if it has any.
    QString target;
    QString label;
    Kind kind = Kind::Offered;
    Spelling spelling = Spelling::Bare;
    QChar quote = '"';

    bool isExternal() const { return target.contains("://"); }
    /// What to put in place of `targetSpan` to lead to another passage.
    QString spell(QString name) const;
};

/// In order of position, and never overlapping. Computed targets, and links in comments, are left out.
QList<Link> findLinks(const QString& text);

/// One unresolved choice for each different link to a passage.
QList<Choice> choicesFromLinks(const QString& text);

/// Whether [[name]] leads to a passage of this name.
bool isLinkable(const QString& name);

/// A [[link]] to a linkable name. Square brackets in the label become round ones.
QString linkMarkup(const QString& label, const QString& target);

/// The choices that have neither a link nor a mention in the text, as in a book written as JSON.
QList<Choice> unwrittenChoices(const Passage& passage);

/// Whether a mention's words are the target's name, like "12", "012" or "twelve", not hyperlinked prose.
bool namesTarget(QStringView words, const QString& target);

/// The text for a reader whose branch is chosen for them: code and lines of nothing but links are dropped,
/// and other links become their labels.
QString proseOf(const Passage& passage);

} // namespace plotloom
