#pragma once

#include <QStringList>

namespace plotloom {

enum class Severity { Note, Warning, Error };

/// Translated, such as "warning".
QString severityName(Severity severity);

/// Something a user should know about their input. All text is plain and translated.
struct Diagnostic {
    Severity severity = Severity::Error;
    QString code;  ///< Stable and untranslated, for programs.
    QString place; ///< A file, a line or a passage.
    QString message;
    QString remedy;
    QStringList details; ///< One line for each instance, such as each bad row.

    /// Place, message, details and remedy, for a terminal.
    QString toText() const;
};

using Diagnostics = QList<Diagnostic>;

Diagnostic warning(QString code, QString place, QString message, QString remedy = {});

/// "file:line"
QString placeOf(const QString& file, qsizetype line);

/// Shortens a user's text so that it fits in a message.
QString excerpt(const QString& text, qsizetype length = 60);

/// In the user's number format.
QString twoDecimals(double value);

/// The first few names, separated by commas.
QString listSome(const QStringList& names);

} // namespace plotloom
