#include "model/core/tables/workbook_part.h"

#include "model/core/csv.h"
#include "model/core/limits.h"

#include <QRegularExpression>

#include <zip.h>

namespace plotloom {
namespace {

constexpr int deepestElement = 64;

/// Characters that XML forbids are written as _x000D_.
QString withoutHexEscapes(const QString& text)
{
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    if (!text.contains(u"_x")) {
        return text;
    }
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain +=
            text.sliced(done, match.capturedStart() - done) + QChar(match.captured(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return plain.append(text.sliced(done)).remove('\r');
}

} // namespace

WorkbookPart::WorkbookPart(SourceFile workbook, const QString& name, qint64 byteLimit, Progress& progress)
    : m_workbook(std::move(workbook)), m_progress(progress)
{
    zip_source_t* source =
        zip_source_buffer_create(m_workbook.bytes.constData(), m_workbook.bytes.size(), 0, nullptr);
    zip* archive = source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr;
    if (!archive) {
        zip_source_free(source);
        failAsDamaged();
        return;
    }
    m_archive = {archive, zip_discard};
    zip_stat_t stat{};
    m_exists = zip_stat(archive, name.toUtf8().constData(), ZIP_FL_NOCASE, &stat) == 0;
    if (m_exists && stat.size > zip_uint64_t(byteLimit)) {
        failAsTooLarge(Tr::tr("Unpacked, the workbook's part “%1” is larger than the limit of %2 MiB.")
                           .arg(excerpt(name), QString::number(byteLimit / limits::mebibyte)));
    } else if (zip_file* file = m_exists ? zip_fopen_index(archive, stat.index, 0) : nullptr) {
        m_file = {file, zip_fclose};
        m_size = qint64(stat.size);
    } else {
        failAsDamaged();
    }
}

void WorkbookPart::failAsDamaged()
{
    if (m_status) {
        m_status = failure("damaged-file", m_workbook.path, Tr::tr("The workbook is truncated or damaged."),
                           Tr::tr("Open it in a spreadsheet program and save it again, as xlsx or CSV."));
    }
}

void WorkbookPart::failAsTooLarge(const QString& message)
{
    if (m_status) {
        m_status = failure("too-large", m_workbook.path, message, Tr::tr("Save the sheet as CSV."));
    }
}

bool WorkbookPart::unpackMore()
{
    QByteArray bytes(1 << 15, Qt::Uninitialized);
    const zip_int64_t size = zip_fread(m_file.get(), bytes.data(), bytes.size());
    m_read += size;
    // The size that was checked is the archive's own word, so it is held to it.
    if (size < 0 || m_read > m_size || (size == 0 && !m_hasEnded)) {
        failAsDamaged();
    } else if (m_progress.isCancelled()) {
        m_status = cancelled();
    }
    if (!m_status || size == 0) {
        return false;
    }
    if (!m_hasEnded) {
        m_xml.addData(bytes.first(size));
    }
    return true;
}

bool WorkbookPart::advance()
{
    const qint64 start = m_read;
    while (m_status && !m_hasEnded) {
        const QXmlStreamReader::TokenType token = m_xml.readNext();
        m_depth += int(token == QXmlStreamReader::StartElement) - int(token == QXmlStreamReader::EndElement);
        const bool needsMore = m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError;
        if (m_depth > deepestElement) {
            failAsTooLarge(Tr::tr("The workbook has more than the limit of %1 elements inside each other.")
                               .arg(deepestElement));
        } else if ((m_xml.hasError() && !needsMore) || token == QXmlStreamReader::DTD ||
                   m_read - start > limits::mebibyte) {
            failAsDamaged();
        } else if (needsMore) {
            unpackMore();
        } else if (token == QXmlStreamReader::EndElement && m_depth == 0) {
            m_hasEnded = true;
        } else {
            return true;
        }
    }
    // The checksum is compared only at the very end.
    while (m_status && unpackMore()) {
    }
    return false;
}

bool WorkbookPart::nextElement(int depth)
{
    while (m_depth >= depth && advance()) {
        if (m_xml.isStartElement()) {
            return true;
        }
    }
    return false;
}

QString WorkbookPart::attribute(QStringView name) const
{
    const QXmlStreamAttributes attributes = m_xml.attributes();
    const auto found = std::ranges::find(attributes, name, &QXmlStreamAttribute::name);
    return found == attributes.end() ? QString() : found->value().toString();
}

QString WorkbookPart::readText(QStringView onlyIn)
{
    const int own = m_depth;
    QString text;
    bool isWanted = onlyIn.isEmpty();
    bool isPronunciation = false;
    while (m_depth >= own && advance()) {
        if (m_xml.isCharacters() && isWanted && !isPronunciation) {
            text += m_xml.text();
        } else if (name() == u"rPh") {
            isPronunciation = m_xml.isStartElement();
        } else if (!onlyIn.isEmpty() && name() == onlyIn) {
            isWanted = m_xml.isStartElement();
        }
        if (text.size() > CsvScanner::longestRecord) {
            failAsDamaged();
        }
    }
    return withoutHexEscapes(text).trimmed();
}

} // namespace plotloom
