#include "model/core/csv.h"
#include "model/core/limits.h"
#include "model/core/tables/sheet.h"
#include "model/core/tables/workbook_part.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace plotloom {
namespace {

constexpr qint64 sharedTextBytes = 256 * limits::mebibyte;
constexpr qint64 smallPartBytes = 16 * limits::mebibyte;
constexpr qsizetype mostSharedTexts = 10'000'000;
constexpr qsizetype mostSheets = 256;
constexpr qsizetype sheetColumns = 16'384;

/// What a cell's format says about the meaning of its number.
struct CellFormat {
    bool isDate = false;
    qsizetype digits = 0; ///< Of an id such as 007.
    QString prefix;       ///< Of an id such as P007.
};

struct Workbook {
    SourceFile file;
    QStringList texts;
    QList<CellFormat> formats;
    bool countsFrom1904 = false;
};

CellFormat cellFormatOf(int id, QString code)
{
    static const QRegularExpression literal(R"("[^"]*+"|\\.|\[[^\]]*+\]|[_*].)");
    static const QRegularExpression datePart("[dy]", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression paddedId(R"(^((?:"[^"]*+"|\\.)++)(00++)$)");
    if (const auto match = paddedId.match(code.left(255)); match.hasMatch()) {
        return {false, match.capturedLength(2), match.captured(1).remove('"').remove('\\')};
    }
    code = code.left(255).remove(literal);
    const bool isBuiltInDate =
        (id >= 14 && id <= 17) || id == 22 || (id >= 27 && id <= 31) || (id >= 50 && id <= 58);
    return {code.isEmpty() ? isBuiltInDate : code.contains(datePart),
            code.count('0') == code.size() ? code.size() : 0};
}

Result<void> readFormats(Workbook& workbook, const QString& name, Progress& progress)
{
    WorkbookPart part(workbook.file, name, smallPartBytes, progress);
    QHash<int, QString> codes;
    while (part.nextElement()) {
        if (part.name() == u"numFmt") {
            codes[part.attribute(u"numFmtId").toInt()] = part.attribute(u"formatCode");
        } else if (part.name() == u"cellXfs") {
            for (const int list = part.depth(); part.nextElement(list);) {
                if (const int id = part.attribute(u"numFmtId").toInt(); part.name() == u"xf") {
                    workbook.formats += cellFormatOf(id, codes.value(id));
                }
            }
        }
    }
    return part.exists() ? part.status() : Result<void>();
}

Result<void> readTexts(Workbook& workbook, const QString& name, Progress& progress)
{
    WorkbookPart part(workbook.file, name, sharedTextBytes, progress);
    while (part.nextElement()) {
        if (part.name() == u"si") {
            workbook.texts += part.readText(u"t");
        }
        const qint64 stated = part.depth() == 1 ? part.attribute(u"uniqueCount").toLongLong() : 0;
        if (std::max<qint64>(stated, workbook.texts.size()) > mostSharedTexts) {
            part.failAsTooLarge(
                Tr::tr("The workbook has more than the limit of %L1 different texts.").arg(mostSharedTexts));
        }
    }
    return part.exists() ? part.status() : Result<void>();
}

class WorksheetRows : public RowStream {
public:
    WorksheetRows(const Workbook& workbook, const QString& name, Progress& progress)
        : m_workbook(workbook), m_part(workbook.file, name, limits::tableBytes, progress)
    {
    }

    bool next() override
    {
        m_cells.clear();
        while (m_cells.isEmpty() && m_part.nextElement()) {
            if (m_part.name() == u"row") {
                m_line = std::max<qsizetype>(m_part.attribute(u"r").toInt(), m_line + 1);
                readRow();
            }
        }
        return !m_cells.isEmpty() && m_part.status();
    }

    const QStringList& cells() const override { return m_cells; }
    qsizetype line() const override { return m_line; }
    double fractionRead() const override { return m_part.fractionRead(); }
    Result<void> status() const override { return m_part.status(); }

private:
    void readRow()
    {
        qsizetype column = 0;
        for (const int row = m_part.depth(); m_part.nextElement(row);) {
            if (m_part.name() != u"c") {
                continue;
            }
            qsizetype stated = 0;
            for (const QChar letter : m_part.attribute(u"r").left(4)) {
                stated = letter >= u'A' && letter <= u'Z' ? 26 * stated + letter.unicode() - 'A' + 1 : stated;
            }
            column = stated > 0 ? stated : column + 1;
            if (column > sheetColumns) {
                m_part.failAsDamaged();
            } else if (const QString cell = readCell(); !cell.isEmpty()) {
                m_cells.resize(std::max(m_cells.size(), column));
                m_cells[column - 1] = cell;
            }
        }
    }

    QString readCell()
    {
        const QString type = m_part.attribute(u"t");
        const CellFormat format = m_workbook.formats.value(m_part.attribute(u"s").toInt());
        QString value = m_part.readText(type == u"inlineStr" ? u"t" : u"v");
        if (value.isEmpty()) {
            return value;
        }
        if (type == u"s") {
            if (value.toUInt() >= m_workbook.texts.size()) {
                m_part.failAsDamaged();
            }
            return m_workbook.texts.value(value.toUInt());
        }
        if (type == u"b") {
            return value == u"0" ? "false" : "true";
        }
        bool isNumber = false;
        const double number = type.isEmpty() || type == u"n" ? value.toDouble(&isNumber) : 0;
        if (isNumber && format.isDate && std::abs(number) < 2e6) {
            const double days = number - (m_workbook.countsFrom1904 ? 24'107 : 25'569);
            return QDateTime::fromMSecsSinceEpoch(std::llround(days * 86'400'000), Qt::UTC)
                .toString(Qt::ISODateWithMs);
        }
        const bool isWhole = std::ranges::all_of(std::as_const(value), [](QChar c) { return c.isDigit(); });
        return isNumber
                   ? (isWhole ? format.prefix + value.rightJustified(format.digits, '0') : csvNumber(number))
                   : value;
    }

    Workbook m_workbook;
    WorkbookPart m_part;
    QStringList m_cells;
    qsizetype m_line = 0;
};

/// The parts that the workbook refers to, by id and by the last word of their type.
Result<QHash<QString, QString>> partsOfWorkbook(const SourceFile& file, Progress& progress)
{
    WorkbookPart part(file, "xl/_rels/workbook.xml.rels", smallPartBytes, progress);
    if (!part.exists()) {
        return failure("wrong-kind", file.path,
                       Tr::tr("This is an office document or a zip archive, but not an xlsx workbook."),
                       Tr::tr("Save the table as xlsx or CSV, or unpack it first."));
    }
    QHash<QString, QString> parts;
    while (part.nextElement()) {
        const QString target = part.attribute(u"Target");
        const QString name = target.startsWith('/') ? target.sliced(1) : QDir::cleanPath("xl/" + target);
        parts[part.attribute(u"Id")] = name;
        parts['/' + part.attribute(u"Type").section('/', -1)] = name;
    }
    return part.status().map([&] { return parts; });
}

} // namespace

Result<QList<Sheet>> workbookSheets(const SourceFile& file, const QString& wanted, Progress& progress)
{
    const auto parts = partsOfWorkbook(file, progress);
    if (!parts) {
        return failure(parts);
    }
    Workbook workbook{file};
    QStringList names;
    QList<std::pair<QString, QString>> chosen;
    WorkbookPart index(file, "xl/workbook.xml", smallPartBytes, progress);
    while (index.nextElement()) {
        if (index.name() == u"workbookPr" && index.depth() == 2) {
            workbook.countsFrom1904 = QStringList{"1", "true"}.contains(index.attribute(u"date1904"));
        } else if (index.name() == u"sheet") {
            names += index.attribute(u"name");
            const bool isHidden = index.attribute(u"state").endsWith(u"hidden", Qt::CaseInsensitive);
            if (wanted.isEmpty() ? !isHidden : wanted.compare(names.last(), Qt::CaseInsensitive) == 0) {
                chosen.emplaceBack(names.last(), parts->value(index.attribute(u"id")));
            }
        }
    }
    if (index.status() && (chosen.isEmpty() || chosen.size() > mostSheets)) {
        return failure("unknown-sheet", file.path,
                       chosen.isEmpty()
                           ? Tr::tr("The workbook has no sheet “%1”.").arg(excerpt(wanted))
                           : Tr::tr("The workbook has more than the limit of %1 sheets.").arg(mostSheets),
                       Tr::tr("Name one of its sheets: %1.").arg(listSome(names)));
    }
    return index.status()
        .and_then([&] { return readFormats(workbook, parts->value("/styles", "xl/styles.xml"), progress); })
        .and_then([&] {
            return readTexts(workbook, parts->value("/sharedStrings", "xl/sharedStrings.xml"), progress);
        })
        .map([&] {
            QList<Sheet> sheets;
            for (const auto& [name, part] : chosen) {
                sheets += Sheet{name, {}, [workbook, path = part](Progress& own) {
                                    return std::make_unique<WorksheetRows>(workbook, path, own);
                                }};
            }
            return sheets;
        });
}

} // namespace plotloom
