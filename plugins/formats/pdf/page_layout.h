#pragma once

#include <QList>
#include <QRectF>
#include <QString>

namespace plotloom::pdf {

struct Word {
    QString text;
    QRectF box;
    bool hasSpaceAfter = true;
    int link = -1; ///< The index of the link that covers it.
    bool isBold = false;
};

/// Words on one baseline, from left to right.
struct Row {
    QList<Word> words;
    QRectF box;
    QRectF column; ///< The text that it is set with.
};

/// Puts runs of words in reading order: top to bottom, and column by column where the page has columns.
/// Runs side by side in one column, as in a table, become one row.
QList<Row> inReadingOrder(QList<Row> runs);

} // namespace plotloom::pdf
