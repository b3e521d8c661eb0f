#pragma once

#include "model/core/result.h"

#include <QMap>

namespace plotloom {

/// What the user has said about a table, where the file itself leaves doubt.
struct TableOptions {
    /// By the command line's names for them, such as "--dates" and "dmy".
    Result<void> set(const QString& option, const QString& value);

    /// Whether there is someone to set these. Then a doubt is put as a question(), else it is a plain
    /// failure.
    bool canAsk = false;
    bool canSkip = true; ///< Whether leaving out bad rows is among the answers.
    QString sheet;
    QString encoding;
    QMap<QString, QString> columns; ///< From a documented name to the file's own, or to a number from 1.
    std::optional<bool> isDecimalPoint;
    std::optional<bool> isDayFirst;
    bool isYearFirst = false; ///< Where it has two digits.
    bool skipsBadRows = false;
    std::optional<bool> hasPlayersAsRows; ///< Set for a matrix of ratings.
    std::optional<bool> keepsRepeats;     ///< Of rows that the project already has.
};

/// One way to settle a doubt.
struct TableAnswer {
    QString option;
    QString value;
    QString label;
};

/// Adds the answers to the doubt's details, as options to type, if there is someone to ask.
Failure question(Diagnostic doubt, const QList<TableAnswer>& answers, const TableOptions& options);

/// Takes them out again, for a front end that has no command line. None for any other failure.
QList<TableAnswer> takeAnswers(Diagnostic& doubt);

} // namespace plotloom
