#include "model/core/tables/glance.h"

namespace plotloom {
namespace {

/// `countIn` is given each piece in turn, and says how many there are so far. Each takes `leastBytes`, so a
/// file that is too short to pass the limit is not read.
bool countsPast(qsizetype most, qint64 leastBytes, const StreamedFile& file, const Progress& progress,
                const std::function<qsizetype(const QByteArray&)>& countIn)
{
    constexpr qint64 step = 1 << 20;
    qsizetype count = 0;
    for (qint64 start = 0; start < file.size() && count <= most && !progress.isCancelled() &&
                           count + 1 + (file.size() - start) / leastBytes > most;
         start += step) {
        count = countIn(file.read(start, step));
    }
    return count > most;
}

qsizetype occurrences(const QByteArray& bytes, char wanted)
{
    // QByteArray::count() looks at each byte in turn, where a search takes many at once.
    qsizetype count = 0;
    for (qsizetype at = bytes.indexOf(wanted); at >= 0; at = bytes.indexOf(wanted, at + 1)) {
        ++count;
    }
    return count;
}

class NumberCounter {
public:
    NumberCounter(const TableStart& start, const QList<int>& positions)
        : m_isCounted(size_t(start.header.size()) + 1), m_separator(start.sheet.separator.toLatin1()),
          m_linesToSkip(start.line - (start.hasHeaderRow ? 0 : 1))
    {
        for (const int position : positions) {
            m_isCounted.at(size_t(position)) = 1;
        }
    }

    qsizetype add(const QByteArray& bytes)
    {
        // A local copy stays in registers.
        Place at = m_place;
        for (const char byte : bytes) {
            if (byte >= '0' && byte <= '9') {
                at.count += at.isCounted || at.line < m_linesToSkip ? 0 : m_isCounted[at.column];
                at.isCounted = true;
            } else if (byte == m_separator && !at.isQuoted) {
                // Spaces may pad the columns.
                const bool isPadding = byte == ' ' && uchar(at.previous) <= ' ';
                at.column += isPadding || at.column + 1 == m_isCounted.size() ? 0 : 1;
                at.isCounted = false;
            } else if (byte == '\n' || byte == '\r') {
                at = {.count = at.count, .line = at.line + (byte == '\n' && at.previous == '\r' ? 0 : 1)};
            } else if (byte == '"') {
                at.isQuoted = !at.isQuoted;
            }
            // UTF-16 has a zero with each of these characters.
            at.previous = byte == '\0' ? at.previous : byte;
        }
        m_place = at;
        return at.count;
    }

private:
    struct Place {
        qsizetype count = 0;
        qsizetype line = 0;
        size_t column = 0;
        bool isCounted = false;
        bool isQuoted = false;
        char previous = '\n';
    };

    std::vector<quint8> m_isCounted; ///< By position. The last stands for all past the header.
    char m_separator;
    qsizetype m_linesToSkip;
    Place m_place;
};

} // namespace

bool hasMoreLinesThan(qsizetype most, const StreamedFile& file, const Progress& progress)
{
    const QByteArray opening = file.read(0, 1 << 16);
    const char lineEnd = opening.contains('\r') && !opening.contains('\n') ? '\r' : '\n';
    qsizetype lines = 0;
    return countsPast(most, 1, file, progress,
                      [&](const QByteArray& piece) { return lines += occurrences(piece, lineEnd); });
}

bool hasMoreNumbersThan(qsizetype most, const StreamedFile& file, const TableStart& start,
                        const QList<int>& positions, const Progress& progress)
{
    if (start.sheet.separator.toLatin1() == '\0') {
        return false;
    }
    NumberCounter counter(start, positions);
    return countsPast(most, 2, file, progress, [&](const QByteArray& piece) { return counter.add(piece); });
}

} // namespace plotloom
