#include "model/figure/table_export.h"

#include "model/core/csv.h"
#include "model/core/source_file.h"
#include "model/figure/figure_text.h"

#include <QFileInfo>
#include <QHash>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>
#include <numeric>
#include <span>

namespace plotloom {
namespace {

using Escape = QString (*)(const QString&);

/// Control characters would break a row, or give orders to a terminal.
QString onOneLine(const QString& text)
{
    QString line = text;
    for (QChar& c : line) {
        c = c.category() == QChar::Other_Control ? QChar(' ') : c;
    }
    return line.simplified();
}

QString markdownText(const QString& text)
{
    QString escaped;
    for (const QChar c : onOneLine(text)) {
        escaped += QStringView(u"\\`*_[]<>|~$&#").contains(c) ? QString('\\') + c : QString(c);
    }
    return escaped;
}

QString latexText(const QString& text)
{
    // Brackets and stars are in braces, because at the start of a row they would belong to the line break.
    static const QHash<QChar, QString> spellings{{'\\', "\\textbackslash{}"},
                                                 {'~', "\\textasciitilde{}"},
                                                 {'^', "\\textasciicircum{}"},
                                                 {'<', "\\textless{}"},
                                                 {'>', "\\textgreater{}"},
                                                 {'|', "\\textbar{}"},
                                                 {'[', "{[}"},
                                                 {']', "{]}"},
                                                 {'*', "{*}"},
                                                 {'`', "\\textasciigrave{}"},
                                                 {u'±', "$\\pm$"},
                                                 {u'−', "$-$"},
                                                 {u'×', "$\\times$"},
                                                 {u'≤', "$\\le$"},
                                                 {u'≥', "$\\ge$"},
                                                 {u'≈', "$\\approx$"},
                                                 {u'→', "$\\to$"},
                                                 {u'›', "\\textgreater{}"},
                                                 {u'α', "$\\alpha$"},
                                                 {u'β', "$\\beta$"},
                                                 {u'λ', "$\\lambda$"},
                                                 {u'μ', "$\\mu$"},
                                                 {u'σ', "$\\sigma$"},
                                                 {u'Δ', "$\\Delta$"},
                                                 {u'★', "$\\star$"}};
    QString escaped;
    for (const QChar c : onOneLine(text)) {
        escaped += QStringView(u"&%$#_{}").contains(c) ? QString('\\') + c : spellings.value(c, c);
    }
    return escaped.replace("--", "-{}-").replace("--", "-{}-");
}

qsizetype terminalWidth(const QString& text)
{
    qsizetype width = 0;
    for (const char32_t c : text.toUcs4()) {
        const QChar::Script script = QChar::script(c);
        const bool isWide = script == QChar::Script_Han || script == QChar::Script_Hiragana ||
                            script == QChar::Script_Katakana || script == QChar::Script_Hangul ||
                            (c >= 0x1F300 && c <= 0x1FAFF);
        width += QChar::isMark(c) ? 0 : 1 + int(isWide);
    }
    return width;
}

/// The header and the rows, escaped and all of one length.
struct TableCells {
    TableCells(const TextTable& table, Escape escape)
    {
        qsizetype columns = table.header.size();
        for (const QStringList& row : table.rows) {
            columns = std::max(columns, row.size());
        }
        rows = QList<QStringList>{table.header} + table.rows;
        for (QStringList& row : rows) {
            row.resize(columns);
            std::ranges::transform(row, row.begin(), escape);
        }
        for (qsizetype column = 0; column < columns; ++column) {
            isNumber += isNumberColumn(table, column);
        }
    }

    /// Gives the columns' widths.
    QList<qsizetype> pad()
    {
        // One very long cell should not widen every row.
        constexpr qsizetype mostPadded = 100;
        QList<qsizetype> widths(isNumber.size(), 3);
        for (qsizetype column = 0; column < widths.size(); ++column) {
            for (const QStringList& row : std::as_const(rows)) {
                widths[column] = std::max(widths[column], std::min(terminalWidth(row[column]), mostPadded));
            }
            for (QStringList& row : rows) {
                const QString padding(std::max<qsizetype>(widths[column] - terminalWidth(row[column]), 0),
                                      ' ');
                row[column] = isNumber[column] ? padding + row[column] : row[column] + padding;
            }
        }
        return widths;
    }

    QList<QStringList> rows;
    QList<bool> isNumber;
};

QString around(const QString& before, const QString& text, const QString& after)
{
    return text.isEmpty() ? QString() : before + text + after;
}

QString terminalTable(const TextTable& table)
{
    TableCells cells(table, onOneLine);
    QStringList rules;
    for (const qsizetype width : cells.pad()) {
        rules += QString(width, '-');
    }
    cells.rows.insert(1, rules);
    QString text = around({}, onOneLine(table.title), "\n\n");
    for (const QStringList& row : std::as_const(cells.rows)) {
        QString line = row.join("  ");
        while (line.endsWith(' ')) {
            line.chop(1);
        }
        text += line + '\n';
    }
    return text + around("\n", onOneLine(table.note), "\n");
}

QString markdownTable(const TextTable& table)
{
    TableCells cells(table, markdownText);
    QStringList rules;
    for (const qsizetype width : cells.pad()) {
        rules += QString(width - 1, '-') + (cells.isNumber[rules.size()] ? ':' : '-');
    }
    cells.rows.insert(1, rules);
    QString text = around("**", markdownText(table.title), "**\n\n");
    for (const QStringList& row : std::as_const(cells.rows)) {
        text += "| " + row.join(" | ") + " |\n";
    }
    static const QRegularExpression listMarker("^(\\d*)([-+.)])(?= |$)");
    return text + around("\n", markdownText(table.note).replace(listMarker, "\\1\\\\2"), "\n");
}

// The standard article's line of 345 pt, and the room between columns, in digits of the size used.
constexpr double digitsOnLine = 69;
constexpr double digitsBetweenColumns = 2.4;
constexpr double smallDigitsOnLine = 78;
constexpr double smallDigitsBetweenColumns = 1.5;

/// How much room the columns take, in characters.
struct ColumnRoom {
    explicit ColumnRoom(const TextTable& table)
    {
        const TableCells cells(table, onOneLine);
        for (qsizetype column = 0; column < cells.isNumber.size(); ++column) {
            qsizetype longestCell = 1;
            qsizetype longestWord = 1;
            for (const QStringList& row : cells.rows) {
                longestCell = std::max(longestCell, terminalWidth(row[column]));
                for (const QString& word : row[column].split(' ')) {
                    longestWord = std::max(longestWord, terminalWidth(word));
                }
            }
            unbroken += double(longestCell);
            wrapped += double(longestWord);
        }
    }

    static double total(const QList<double>& widths, double between)
    {
        return std::accumulate(widths.begin(), widths.end(), between * double(widths.size()));
    }

    /// Each column's share of a line of small type. What the longest words leave goes to the longest cells.
    QList<double> shares() const
    {
        const double least = total(wrapped, smallDigitsBetweenColumns);
        const double wanted = std::max(total(unbroken, smallDigitsBetweenColumns) - least, 1.0);
        const double granted = std::max(smallDigitsOnLine - least, 0.0) / wanted;
        QList<double> parts;
        for (qsizetype column = 0; column < wrapped.size(); ++column) {
            parts += (wrapped[column] + smallDigitsBetweenColumns +
                      granted * (unbroken[column] - wrapped[column])) /
                     std::max(smallDigitsOnLine, least);
        }
        return parts;
    }

    QList<double> unbroken;
    QList<double> wrapped;
};

/// A table too wide for the page is set smaller, and if that is not enough its cells wrap.
QString latexTable(const TextTable& table)
{
    const ColumnRoom room(table);
    const bool isSmall = ColumnRoom::total(room.unbroken, digitsBetweenColumns) > digitsOnLine;
    const bool wraps = ColumnRoom::total(room.unbroken, smallDigitsBetweenColumns) > smallDigitsOnLine;
    TableCells cells(table, latexText);
    cells.pad();
    QString columns;
    const QList<double> shares = room.shares();
    for (qsizetype column = 0; column < shares.size(); ++column) {
        const bool isNumber = cells.isNumber[column];
        if (!wraps) {
            columns += isNumber ? 'r' : 'l';
            continue;
        }
        columns +=
            QString(R"(p{\dimexpr %1\linewidth-2\tabcolsep})").arg(std::floor(1000 * shares[column]) / 1000);
        for (QStringList& row : cells.rows) {
            row[column].prepend(isNumber ? "\\raggedleft " : "\\raggedright ");
        }
    }
    QString text = "\\begin{table}\n\\centering\n" + around("\\caption{", latexText(table.title), "}\n") +
                   (isSmall ? "\\footnotesize\\setlength{\\tabcolsep}{3pt}\n" : "") + "\\begin{tabular}{" +
                   columns + "}\n\\hline\n";
    for (qsizetype row = 0; row < cells.rows.size(); ++row) {
        text += cells.rows[row].join(" & ") + (wraps ? " \\tabularnewline\n" : " \\\\\n") +
                (row == 0 ? "\\hline\n" : "");
    }
    return text + "\\hline\n\\end{tabular}\n" +
           around("\\par\\smallskip{\\footnotesize ", latexText(table.note), "\\par}\n") + "\\end{table}\n";
}

QString htmlTable(const TextTable& table)
{
    const TableCells cells(table, markupText);
    QString text = "<table>\n" + around("<caption>", markupText(table.title), "</caption>\n");
    for (qsizetype row = 0; row < cells.rows.size(); ++row) {
        text += "<tr>";
        for (qsizetype column = 0; column < cells.isNumber.size(); ++column) {
            text += QString(row == 0 ? "<th scope=\"col\"" : "<td") +
                    (cells.isNumber[column] ? " style=\"text-align: right\">" : ">") +
                    cells.rows[row][column] + (row == 0 ? "</th>" : "</td>");
        }
        text += "</tr>\n";
    }
    return text + "</table>\n" + around("<p class=\"note\">", markupText(table.note), "</p>\n");
}

/// Tables hold numbers as the user reads them, but a file for programs is the same in every language.
QString inPlainNotation(QString cell)
{
    const QLocale locale;
    return cell.remove(locale.groupSeparator())
        .replace(locale.decimalPoint(), ".")
        .replace(locale.negativeSign(), "-");
}

/// A spreadsheet can only reckon with plain numbers, so margins get a column of their own and dashes go.
QString separatedTable(const TextTable& table, QChar separator)
{
    const QString plusOrMinus = " ± ";
    TableCells cells(table, [](const QString& text) { return text; });
    for (qsizetype column = cells.isNumber.size() - 1; column >= 0; --column) {
        if (!cells.isNumber[column]) {
            continue;
        }
        // Tabs are for the clipboard, and the user's spreadsheet wants the user's notation.
        const bool isConverted = separator == ',' && table.localColumns.contains(column);
        const auto written = [=](const QString& cell) { return isConverted ? inPlainNotation(cell) : cell; };
        const bool hasMargins = std::ranges::any_of(
            table.rows, [&](const QStringList& row) { return row.value(column).contains(plusOrMinus); });
        for (QStringList& row : std::span(cells.rows.data(), size_t(cells.rows.size())).subspan(1)) {
            const QString cell = row[column] == u"–" ? QString() : row[column];
            row[column] = written(cell.section(plusOrMinus, 0, 0));
            row.insert(column + 1, hasMargins ? 1 : 0, written(cell.section(plusOrMinus, 1)));
        }
        QStringList& header = cells.rows.first();
        header.insert(column + 1, hasMargins ? 1 : 0, Tr::tr("%1 margin").arg(header[column]));
    }
    QString text;
    for (const QStringList& row : std::as_const(cells.rows)) {
        text += csvLine(row, separator);
    }
    return text;
}

} // namespace

bool isNumberColumn(const TextTable& table, qsizetype column)
{
    static const QRegularExpression number(QString::fromUtf16(u"^([<>≤≥≈] ?)?[-+−]?[.,]?\\d|^[-–—]?$"));
    return std::ranges::all_of(table.rows,
                               [&](const QStringList& row) { return row.value(column).contains(number); });
}

Result<TableFormat> tableFormatOf(const QString& path)
{
    // In the order of TableFormat.
    const qsizetype index =
        QStringList{"txt", "md", "tex", "csv", "tsv", "html"}.indexOf(QFileInfo(path).suffix().toLower());
    if (index < 0) {
        return failure("unknown-format", path, Tr::tr("A table cannot be written as this kind of file."),
                       Tr::tr("End the name in .md, .tex, .csv, .tsv, .html or .txt."));
    }
    return TableFormat(index);
}

QString renderTable(const TextTable& table, TableFormat format)
{
    switch (format) {
    case TableFormat::Markdown:
        return markdownTable(table);
    case TableFormat::Latex:
        return latexTable(table);
    case TableFormat::Csv:
        return separatedTable(table, ',');
    case TableFormat::Tsv:
        return separatedTable(table, '\t');
    case TableFormat::Html:
        return htmlTable(table);
    case TableFormat::Text:
        break;
    }
    return terminalTable(table);
}

Result<void> exportTable(const TextTable& table, const QString& path)
{
    return tableFormatOf(path).and_then([&](TableFormat format) {
        const QString start =
            format == TableFormat::Html ? "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n" : "";
        return writeFile(path, (start + renderTable(table, format)).toUtf8());
    });
}

} // namespace plotloom
