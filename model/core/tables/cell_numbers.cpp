#include "model/core/limits.h"
#include "model/core/tables/cell_values.h"

#include <QRegularExpression>
#include <QStringList>
#include <QVarLengthArray>

#include <algorithm>
#include <cmath>
#include <utility>

namespace plotloom {
namespace {

/// Up to 15 digits with at most one point among them, as nearly all cells are. Both the digits and the power
/// of ten are exact, so their quotient is the nearest double, at a fraction of what a general reader takes.
std::optional<double> shortDecimal(QStringView text)
{
    if (text.isEmpty() || text.size() > 15 || text.back() == u'.') {
        return std::nullopt;
    }
    qint64 digits = 0;
    qint64 divisor = 0;
    for (const QChar c : text) {
        if (c >= u'0' && c <= u'9') {
            digits = 10 * digits + (c.unicode() - u'0');
            divisor *= 10;
        } else if (c != u'.' || std::exchange(divisor, 1) != 0) {
            return std::nullopt;
        }
    }
    return double(digits) / double(std::max<qint64>(divisor, 1));
}

std::optional<double> plainNumber(QStringView text)
{
    if (const auto value = shortDecimal(text)) {
        return value;
    }
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    return isNumber && std::abs(value) <= limits::magnitude ? std::optional(value) : std::nullopt;
}

/// Whether the mark stands between thousands: after one to three digits that are not just 0, and before
/// three.
bool groupsThousands(QStringView text, qsizetype mark, bool isFirst)
{
    const auto digitsFrom = [&](qsizetype start, int step) {
        qsizetype count = 0;
        for (qsizetype i = start; i >= 0 && i < text.size() && text[i].isDigit(); i += step) {
            ++count;
        }
        return count;
    };
    const qsizetype before = digitsFrom(mark - 1, -1);
    return digitsFrom(mark + 1, 1) == 3 && before >= 1 && before <= 3 &&
           !(isFirst && text[mark - before] == '0');
}

std::optional<double> numberWith(QStringView text, QChar decimal)
{
    QVarLengthArray<QChar, 64> plain;
    bool isPastDecimal = false;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar c = text[i];
        if (c == decimal) {
            isPastDecimal = true;
            plain += u'.';
        } else if (c != ',' && c != '.' && c != '\'' && c != u'’' && !c.isSpace()) {
            plain += c == u'−' || c == u'–' ? QChar('-') : c;
        } else if (isPastDecimal || !groupsThousands(text, i, plain.size() == i)) {
            return std::nullopt;
        }
    }
    return plainNumber(QStringView(plain.constData(), plain.size()));
}

} // namespace

CellMeaning numberIn(QStringView cell)
{
    constexpr qsizetype longestNumber = 400;
    // Only a point before three digits could also stand between thousands.
    if (const auto value = shortDecimal(cell); value && (cell.size() < 4 || cell[cell.size() - 4] != u'.')) {
        return {value, cell.contains(u'.') ? std::nullopt : value};
    }
    if (cell.size() > longestNumber || cell.contains(':')) {
        return {};
    }
    cell = cell.trimmed();
    const bool isPercentage = cell.endsWith('%');
    const auto read = [&](QChar decimal) {
        const auto value = numberWith(isPercentage ? cell.chopped(1).trimmed() : cell, decimal);
        return value && isPercentage ? *value / 100 : value;
    };
    return {read('.'), read(',')};
}

bool namesSummary(QStringView cell)
{
    // Most ids are turned away here, at a small part of the cost.
    if (cell.isEmpty() || cell.size() > 20 || !cell.back().isLetter() ||
        !QStringView(u"acdgmrst").contains(cell.front().toLower())) {
        return false;
    }
    static const QRegularExpression summary(
        "^(?:(?:grand|row|column) )?(?:total|sum|average|avg|mean|median|count|std|stdd?ev|"
        "summe|gesamt|mittelwert|durchschnitt|somme|moyenne)(?: rating| score)?$|^(?-i:All)$",
        QRegularExpression::CaseInsensitiveOption);
    return cell.contains(summary);
}

bool isMissingMark(QStringView cell)
{
    static const QStringList marks{"*",    "-",   "--",   "–",       "—",       "?",
                                   ".",    "...", "…",    "na",      "n/a",     "n.a.",
                                   "#n/a", "#na", "<na>", "nan",     "null",    "(null)",
                                   "\\n",  "nil", "none", "missing", "(blank)", "undefined"};
    return cell.isEmpty() || (!cell.back().isDigit() && marks.contains(cell, Qt::CaseInsensitive));
}

} // namespace plotloom
