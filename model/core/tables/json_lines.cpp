#include "model/core/csv.h"
#include "model/core/name_table.h"
#include "model/core/tables/sheet.h"
#include "model/core/tables/text_stream.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace plotloom {
namespace {

constexpr int mostJsonKeys = 1000;

/// A list is joined as a prefix is.
QString cellOfJson(const QJsonValue& value)
{
    if (value.isArray()) {
        QStringList names;
        for (const QJsonValue element : value.toArray()) {
            names +=
                element.isArray() ? QString() : cellOfJson(element).replace('\\', "\\\\").replace('>', "\\>");
        }
        return names.join('>');
    }
    if (value.isDouble()) {
        // Long ids have more digits than a double.
        return value.toInteger() != 0 ? QString::number(value.toInteger()) : csvNumber(value.toDouble());
    }
    return value.isString() ? value.toString().trimmed() : value.toVariant().toString();
}

/// Past 64 bits, the parser would round an id.
QString withLongIntegersQuoted(QStringView line)
{
    static const QRegularExpression integer(
        R"("(?:[^"\\]++|\\.)*+"(*SKIP)(*FAIL)|(?<![\d.eE+-])(-?\d{19,}+)(?![.eE]))");
    return line.toString().replace(integer, R"("\1")");
}

class JsonRows : public RowStream {
public:
    JsonRows(const StreamedFile& file, const QByteArray& encoding, NameTable keys, Progress& progress)
        : m_file(file), m_stream(file, encoding), m_keys(std::move(keys)), m_progress(progress)
    {
    }

    bool next() override
    {
        if (!std::exchange(m_hasBegun, true)) {
            m_cells = m_keys.names();
            return true;
        }
        QStringView line;
        while (line.isEmpty()) {
            if (!readLine(line)) {
                return false;
            }
        }
        const QJsonDocument json = QJsonDocument::fromJson(line.toUtf8());
        m_isObject = json.isObject();
        m_cells.clear();
        fillCells(json.object(), {});
        if (std::exchange(m_hasHugeNumber, false)) {
            fillCells(QJsonDocument::fromJson(withLongIntegersQuoted(line).toUtf8()).object(), {});
        }
        return m_status.has_value();
    }

    const QStringList& cells() const override { return m_cells; }
    qsizetype line() const override { return std::max<qsizetype>(m_line, 1); }
    double fractionRead() const override { return m_stream.fractionRead(); }
    QString fault() const override
    {
        return m_isObject ? QString() : Tr::tr("it is not a whole JSON object");
    }
    Result<void> status() const override { return m_status ? m_file.status() : m_status; }
    const NameTable& keys() const { return m_keys; }

private:
    bool readLine(QStringView& line)
    {
        qsizetype end = m_text.indexOf('\n', m_offset);
        while (end < 0 && m_text.size() - m_offset <= CsvScanner::longestRecord) {
            const QString piece = m_progress.isCancelled() ? QString() : m_stream.read();
            if (piece.isEmpty() && m_offset == m_text.size()) {
                return false;
            }
            m_text.remove(0, std::exchange(m_offset, 0));
            const qsizetype searched = m_text.size();
            m_text += piece.isEmpty() ? "\n" : piece;
            end = m_text.indexOf('\n', searched);
        }
        ++m_line;
        if (end < 0) {
            m_status = rowTooLong(m_file.path(), m_line);
            return false;
        }
        line = QStringView(m_text).sliced(m_offset, end - m_offset).trimmed();
        m_offset = end + 1;
        return true;
    }

    /// The keys of inner objects are joined to their own with a dot.
    void fillCells(const QJsonObject& object, const QString& outer)
    {
        constexpr qsizetype longestKey = 200;
        for (auto entry = object.begin(); entry != object.end() && m_status; ++entry) {
            const QString key = outer + entry.key();
            if (entry->isObject()) {
                fillCells(key.size() < longestKey ? entry->toObject() : QJsonObject(), key + '.');
                continue;
            }
            const int column = m_keys.add(key);
            m_cells.resize(std::max<qsizetype>(m_cells.size(), column + 1));
            m_cells[column] = cellOfJson(*entry);
            m_hasHugeNumber = m_hasHugeNumber || std::abs(entry->toDouble()) >= 9e18;
            if (column == mostJsonKeys) {
                m_status = failure(
                    "too-large", placeOf(m_file.path(), m_line),
                    Tr::tr("The lines have more than the limit of %L1 different keys.").arg(mostJsonKeys),
                    Tr::tr("Give each line the same keys, such as player, item and rating."));
            }
        }
    }

    StreamedFile m_file;
    TextStream m_stream;
    NameTable m_keys;
    Progress& m_progress;
    QString m_text;
    qsizetype m_offset = 0;
    qsizetype m_line = 0;
    QStringList m_cells;
    bool m_hasBegun = false;
    bool m_isObject = true;
    bool m_hasHugeNumber = false;
    Result<void> m_status;
};

} // namespace

Result<Sheet> jsonLinesSheet(const StreamedFile& file, const QByteArray& encoding, Progress& progress)
{
    // A key may first appear on the last line.
    JsonRows survey(file, encoding, {}, progress);
    while (survey.next()) {
        if (!progress.report(survey.fractionRead(), 1)) {
            return cancelled();
        }
    }
    return survey.status().map([&] {
        return Sheet{.open = [file, encoding, keys = survey.keys()](Progress& own) {
            return std::make_unique<JsonRows>(file, encoding, keys, own);
        }};
    });
}

} // namespace plotloom
