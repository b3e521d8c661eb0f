#include "model/core/limits.h"
#include "model/core/table_reader.h"
#include "model/core/tables/cell_values.h"

#include <QSet>

// The accessors of TableReader that give a cell's meaning.

namespace plotloom {
namespace {

/// Whether it is such as 24/03/31, in which any field could be the year.
bool hasOnlyShortFields(QStringView cell)
{
    const auto isMark = [](QChar c) { return QStringView(u"/-.").contains(c); };
    return cell.size() >= 8 && isMark(cell[2]) && isMark(cell[5]) && cell[3].isDigit() &&
           (cell.size() == 8 || !cell[8].isDigit());
}

CellMeaning dateWithYearFirst(QStringView cell)
{
    return dateIn(QString::number(fullYear(cell.first(2).toInt())).append(cell.sliced(2)));
}

/// Whether dates never go back, by either convention.
class RunningOrder {
public:
    void add(const CellMeaning& date)
    {
        m_firstRises = m_firstRises && date.first && date.first >= m_last.first;
        m_secondRises = m_secondRises && date.second && date.second >= m_last.second;
        m_last = date;
    }

    bool rises() const { return m_firstRises || m_secondRises; }

private:
    CellMeaning m_last;
    bool m_firstRises = true;
    bool m_secondRises = true;
};

TableAnswer dayFirst()
{
    return {"--dates", "dmy", Tr::tr("The day comes first")};
}

TableAnswer monthFirst()
{
    return {"--dates", "mdy", Tr::tr("The month comes first")};
}

} // namespace

double TableReader::number(int column)
{
    const CellMeaning meaning = numberIn(view(column));
    if (!meaning.isValid()) {
        rejectNumber(column, Tr::tr("a number"));
        return 0;
    }
    return settleNumber(column, meaning);
}

void TableReader::rejectNumber(int column, const QString& expected)
{
    const bool isPastLimit = std::abs(view(column).toDouble()) > limits::magnitude;
    rejectCell(column, isPastLimit ? Tr::tr("a number between -%1 and %1").arg(limits::magnitude) : expected);
}

double TableReader::settleNumber(int column, const CellMeaning& meaning)
{
    if (!meaning.isAmbiguous()) {
        return meaning.either().value_or(0);
    }
    const bool hasComma = view(column).contains(',');
    const QChar separator = m_start.sheet.separator;
    std::optional<bool> isPoint = m_options.isDecimalPoint;
    if (!isPoint) {
        // Semicolons separate cells where commas mark decimals.
        const bool isUsualMark = hasComma == (separator == ';');
        const std::optional<bool> others =
            isUsualMark && separator.isNull() ? std::nullopt : conventionOf(column, numberIn);
        // The mark is taken for a decimal one if all agrees, but never for thousands without asking.
        if (others ? *others != hasComma : isUsualMark) {
            isPoint = !hasComma;
        }
    }
    if (!isPoint) {
        ask(column, "ambiguous-number",
            Tr::tr("line %1: the %2 is “%3”, whose mark could be for decimals or thousands."),
            Tr::tr("Save the numbers with decimal points and without marks for thousands."),
            {{"--decimal", "point",
              Tr::tr("A point marks decimals, so it is %1").arg(csvNumber(*meaning.first))},
             {"--decimal", "comma",
              Tr::tr("A comma marks decimals, so it is %1").arg(csvNumber(*meaning.second))}});
    }
    return isPoint.value_or(true) ? *meaning.first : *meaning.second;
}

int TableReader::wholeNumber(int column, int highest)
{
    if (isMissingMark(view(column))) {
        return 0;
    }
    const double value = number(column);
    if (value < 0 || value > highest || value != std::trunc(value)) {
        rejectCell(column, Tr::tr("a whole number from 0 to %1").arg(highest));
        return 0;
    }
    return int(value);
}

double TableReader::time(int column)
{
    if (const CellMeaning meaning = numberIn(view(column)); meaning.isValid()) {
        const double time = settleNumber(column, meaning);
        m_hasCountedTimes = m_hasCountedTimes || time < earliestTimestamp;
        return time;
    }
    const bool isShort = hasOnlyShortFields(view(column));
    const CellMeaning meaning =
        isShort && m_options.isYearFirst ? dateWithYearFirst(view(column)) : dateIn(view(column));
    if (isShort && !m_options.isDayFirst && !std::exchange(m_hasSoughtYear, true) &&
        mayStartWithYear(column)) {
        askAboutYear(column, meaning);
    }
    if (!meaning.isValid()) {
        rejectNumber(column, Tr::tr("a number, or a date such as 2024-03-31 18:30:00"));
        return 0;
    }
    m_hasDates = true;
    std::optional<bool> isDayFirst = meaning.first.has_value();
    if (meaning.isAmbiguous()) {
        isDayFirst = m_options.isDayFirst ? m_options.isDayFirst : conventionOf(column, dateIn);
    }
    if (!isDayFirst) {
        ask(column, "ambiguous-date",
            Tr::tr("line %1: the %2 is “%3”, which could start with the day or with the month."),
            Tr::tr("Save the dates with the year first, such as 2024-03-31."), {dayFirst(), monthFirst()});
    }
    return isDayFirst.value_or(true) ? *meaning.first : *meaning.second;
}

/// Days change more often than years do, and logs are mostly in order.
bool TableReader::mayStartWithYear(int column)
{
    constexpr int enoughRows = 200'000;
    QSet<QString> firstFields;
    QSet<QString> lastFields;
    RunningOrder withYearFirst;
    RunningOrder withYearLast;
    const auto rows = openRows(*m_progress);
    for (int row = 0; row < enoughRows && rows->next(); ++row) {
        if (const QString cell = rows->cells().value(position(column)); hasOnlyShortFields(cell)) {
            const CellMeaning meaning = dateWithYearFirst(cell);
            if (!meaning.isValid()) {
                return false;
            }
            withYearFirst.add(meaning);
            withYearLast.add(dateIn(cell));
            firstFields += cell.first(2);
            lastFields += cell.sliced(6, 2);
        }
    }
    return lastFields.size() > firstFields.size() || (withYearFirst.rises() && !withYearLast.rises()) ||
           !dateIn(view(column)).isValid();
}

void TableReader::askAboutYear(int column, const CellMeaning& withYearLast)
{
    QList<TableAnswer> answers{{"--dates", "ymd", Tr::tr("The year comes first")}};
    if (withYearLast.first) {
        answers += dayFirst();
    }
    if (withYearLast.second && withYearLast.second != withYearLast.first) {
        answers += monthFirst();
    }
    ask(column, "ambiguous-date", Tr::tr("line %1: the %2 is “%3”, which could start with the year."),
        Tr::tr("Save the dates with the year first, such as 2024-03-31."), answers);
}

std::optional<double> TableReader::clockTime(int column) const
{
    // A workbook keeps it as a part of a day.
    const auto part = m_start.sheet.name.isEmpty() ? std::nullopt : numberIn(view(column)).first;
    return part && *part >= 0 && *part < 1 ? std::round(*part * 86'400'000) / 1000
                                           : clockTimeIn(view(column));
}

std::optional<bool> TableReader::conventionOf(int column, CellMeaning (*meaningOf)(QStringView))
{
    const std::pair key(column, meaningOf == dateIn);
    if (const auto known = m_conventions.constFind(key); known != m_conventions.constEnd()) {
        return *known;
    }
    constexpr int enoughVotes = 1000;
    int forFirst = 0;
    int forSecond = 0;
    for (const auto rows = openRows(*m_progress); forFirst + forSecond < enoughVotes && rows->next();) {
        const CellMeaning meaning = meaningOf(rows->cells().value(position(column)));
        forFirst += int(meaning.first && !meaning.second);
        forSecond += int(meaning.second && !meaning.first);
    }
    return m_conventions[key] =
               (forFirst > 0) == (forSecond > 0) ? std::nullopt : std::optional(forFirst > 0);
}

void TableReader::ask(int column, const QString& code, const QString& doubt, const QString& remedy,
                      const QList<TableAnswer>& answers)
{
    const QString message = doubt.arg(QString::number(m_rows->line()),
                                      excerpt(header().value(position(column))), excerpt(text(column)));
    fail(question(failure(code, m_path, message, remedy).value(), answers, m_options).value());
}

bool TableReader::flag(int column)
{
    const QStringView cell = view(column);
    static const QStringList yes{"yes", "1", "true", "y", "1.0", "ja", "wahr", "oui", "vrai"};
    static const QStringList no{"no", "0", "false", "n", "0.0", "nein", "falsch", "non", "faux"};
    if (cell.isEmpty() || yes.contains(cell, Qt::CaseInsensitive)) {
        return !cell.isEmpty();
    }
    if (!no.contains(cell, Qt::CaseInsensitive) && !isMissingMark(cell)) {
        rejectCell(column, Tr::tr("yes or no"));
    }
    return false;
}

} // namespace plotloom
