#include "model/core/tables/sheet.h"

#include "model/core/csv.h"
#include "model/core/tables/glance.h"
#include "model/core/tables/text_stream.h"

#include <QRegularExpression>

namespace plotloom {
namespace {

class SeparatedRows : public RowStream {
public:
    SeparatedRows(const StreamedFile& file, const QByteArray& encoding, const QString& separator,
                  Progress& progress)
        : m_file(file), m_text(file, encoding),
          m_scanner(
              {}, separator.front(),
              [this, &progress] { return progress.isCancelled() ? QString() : m_text.read(); },
              separator.size() > 1)
    {
    }

    bool next() override { return m_scanner.next() && !m_scanner.isTooLong(); }
    const QStringList& cells() const override { return m_scanner.cells(); }
    qsizetype line() const override { return m_scanner.line(); }
    bool spansLines() const override { return m_scanner.spansLines(); }
    double fractionRead() const override { return m_text.fractionRead(); }

    QString fault() const override
    {
        return m_scanner.hasUnclosedQuote() ? Tr::tr("a quotation mark is opened and never closed")
                                            : QString();
    }

    Result<void> status() const override
    {
        return m_scanner.isTooLong() ? rowTooLong(m_file.path(), line()) : m_file.status();
    }

private:
    StreamedFile m_file;
    TextStream m_text;
    CsvScanner m_scanner;
};

/// As in `7::1193::5`, which is how well-known sets of ratings are published.
bool isSplitByColons(QStringView start)
{
    const QStringView line = start.trimmed().left(start.trimmed().indexOf('\n'));
    return line.contains(u"::") &&
           std::ranges::none_of(line, [](QChar c) { return QStringView(u",;\t|").contains(c); });
}

Result<QList<Sheet>> textSheets(const StreamedFile& file, const QByteArray& encoding, Progress& progress)
{
    static const QRegularExpression objectLine(R"(\A\s*+\{\s*+["}])");
    static const QRegularExpression document(R"(\A\s*+(?:\[\s*+\{|\{ *+\n))");
    static const QRegularExpression statement(R"(\A\s*+"?sep=(.))",
                                              QRegularExpression::CaseInsensitiveOption);
    const QString start = TextStream(file, encoding).read();
    if (start.contains(document)) {
        return failure("wrong-kind", file.path(), Tr::tr("This is one JSON document, not a table."),
                       Tr::tr("Save it as JSON Lines, with an object on each line, or as CSV."));
    }
    if (hasMoreLinesThan(mostTableRows, file, progress)) {
        return tooManyRows(file.path());
    }
    if (start.contains(objectLine)) {
        return jsonLinesSheet(file, encoding, progress).map([](const Sheet& sheet) { return QList{sheet}; });
    }
    QList<Sheet> sheets;
    // A stated separator only comes first, because spreadsheets keep the line when they save with another.
    QStringList separators =
        (statement.match(start).captured(1) + ",;\t| ").split(QString(), Qt::SkipEmptyParts);
    if (isSplitByColons(start)) {
        separators.removeAll(":");
        separators.prepend("::");
    }
    for (const QString& separator : std::as_const(separators)) {
        sheets += Sheet{{}, separator.front(), [=](Progress& own) {
                            return std::make_unique<SeparatedRows>(file, encoding, separator, own);
                        }};
    }
    return sheets;
}

} // namespace

Result<QList<Sheet>> sheetsOf(const StreamedFile& file, const TableOptions& options, Progress& progress)
{
    if (file.read(0, 4) == "PK\x03\x04") {
        return workbookSheets({file.path(), file.read(0, file.size())}, options.sheet, progress);
    }
    return encodingOf(file, options.encoding).and_then([&](const Encoding& encoding) {
        return textSheets(file, encoding.name, progress).map([&](QList<Sheet> sheets) {
            for (Sheet& sheet : sheets) {
                sheet.doubts = encoding.doubts;
            }
            return sheets;
        });
    });
}

Failure tooManyRows(const QString& path)
{
    return failure("too-large", path,
                   Tr::tr("The table has more than the limit of %L1 rows.").arg(mostTableRows),
                   Tr::tr("Split it into smaller files."));
}

Failure rowTooLong(const QString& path, qsizetype line)
{
    return failure(
        "too-large", placeOf(path, line),
        Tr::tr("This row is longer than the limit of %L1 characters.").arg(CsvScanner::longestRecord),
        Tr::tr("Check that this is a table, with a line for each row."));
}

} // namespace plotloom
