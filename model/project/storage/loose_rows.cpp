#include "model/project/storage/loose_rows.h"

#include <bit>
#include <vector>

namespace plotloom::storage {
namespace {

/// Thrown where bytes make no sense.
struct Unreadable : std::exception {};

class ByteCursor {
public:
    explicit ByteCursor(QByteArrayView bytes) : m_rest(bytes) {}

    qsizetype left() const { return m_rest.size(); }

    QByteArrayView take(quint64 count)
    {
        if (count > quint64(left())) {
            throw Unreadable();
        }
        const QByteArrayView taken = m_rest.first(qsizetype(count));
        m_rest = m_rest.sliced(taken.size());
        return taken;
    }

    quint64 bigEndian(int bytes)
    {
        quint64 value = 0;
        for (const char byte : take(bytes)) {
            value = value << 8U | uchar(byte);
        }
        return value;
    }

    quint64 varint()
    {
        quint64 value = 0;
        for (int count = 0; count < 8; ++count) {
            const quint64 byte = bigEndian(1);
            value = value << 7U | (byte & 0x7FU);
            if (byte < 0x80) {
                return value;
            }
        }
        return value << 8U | bigEndian(1);
    }

private:
    QByteArrayView m_rest;
};

QVariant valueOfType(quint64 serialType, ByteCursor& body)
{
    if (serialType >= 12) {
        const QByteArrayView bytes = body.take((serialType - 12) / 2);
        return serialType % 2 == 0 ? QVariant(bytes.toByteArray()) : QVariant(QString::fromUtf8(bytes));
    }
    if (serialType >= 1 && serialType <= 6) {
        const int width = std::array{1, 2, 3, 4, 6, 8}.at(serialType - 1);
        const int unused = 64 - 8 * width;
        return qint64(body.bigEndian(width) << unused) >> unused;
    }
    if (serialType == 7) {
        return std::bit_cast<double>(body.bigEndian(8));
    }
    return serialType == 8 || serialType == 9 ? QVariant(qint64(serialType - 8)) : QVariant();
}

QVariantList valuesOfRecord(QByteArrayView record)
{
    constexpr qsizetype mostColumns = 100;
    ByteCursor body(record);
    ByteCursor header(body.take(ByteCursor(record).varint()));
    header.varint();
    QVariantList values;
    while (header.left() > 0 && values.size() < mostColumns) {
        values.append(valueOfType(header.varint(), body));
    }
    if (header.left() > 0 || body.left() > 0) {
        throw Unreadable();
    }
    return values;
}

class PageScan {
public:
    PageScan(QByteArrayView file, qint64 pageSize)
        : m_file(file), m_pageSize(pageSize), m_isSpent(size_t(file.size() / pageSize) + 1)
    {
    }

    void run(const std::function<void(const LooseRow&)>& visit)
    {
        constexpr char pageOfRows = 0x0D;
        constexpr qsizetype cellCountAt = 3;
        constexpr qsizetype cellPointersAt = 8;
        // The first page holds the list of tables.
        for (quint64 number = 2; number < m_isSpent.size(); ++number) {
            const QByteArrayView bytes = page(number);
            quint64 cells =
                bytes.front() == pageOfRows ? ByteCursor(bytes.sliced(cellCountAt)).bigEndian(2) : 0;
            for (ByteCursor pointers(bytes.sliced(cellPointersAt)); cells > 0 && pointers.left() >= 2;
                 --cells) {
                if (const auto row = rowAt(bytes, pointers.bigEndian(2))) {
                    visit(*row);
                }
            }
        }
    }

private:
    QByteArrayView page(quint64 number) const
    {
        return m_file.sliced(qint64(number - 1) * m_pageSize, m_pageSize);
    }

    std::optional<LooseRow> rowAt(QByteArrayView page, quint64 offset)
    {
        try {
            ByteCursor cell(page);
            cell.take(offset);
            const quint64 size = cell.varint();
            const auto id = qint64(cell.varint());
            return LooseRow{id, valuesOfRecord(record(cell, size))};
        } catch (const Unreadable&) {
            return std::nullopt;
        }
    }

    /// What does not fit on the page goes on along a chain of further ones.
    QByteArray record(ByteCursor& cell, quint64 size)
    {
        const auto usable = quint64(m_pageSize);
        const quint64 most = usable - 35;
        if (size <= most) {
            return cell.take(size).toByteArray();
        }
        const quint64 least = (usable - 12) * 32 / 255 - 23;
        const quint64 remainder = least + (size - least) % (usable - 4);
        QByteArray bytes = cell.take(remainder <= most ? remainder : least).toByteArray();
        for (quint64 next = cell.bigEndian(4); quint64(bytes.size()) < size;) {
            if (next < 2 || next >= m_isSpent.size() || m_isSpent[next]) {
                throw Unreadable();
            }
            m_isSpent[next] = true;
            ByteCursor further(page(next));
            next = further.bigEndian(4);
            bytes.append(further.take(std::min(size - quint64(bytes.size()), usable - 4)));
        }
        return bytes;
    }

    QByteArrayView m_file;
    qint64 m_pageSize;
    std::vector<bool> m_isSpent; ///< By page number. No page is in two chains, or twice in one.
};

} // namespace

void forEachLooseRow(QByteArrayView file, qint64 pageSize, const std::function<void(const LooseRow&)>& visit)
{
    PageScan(file, pageSize).run(visit);
}

} // namespace plotloom::storage
