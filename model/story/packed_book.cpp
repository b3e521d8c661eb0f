#include "model/story/packed_book.h"

#include "model/core/packing.h"

namespace plotloom {
namespace {

/// Snapshots in project files hold this, so a change to the fields below needs a new number.
constexpr quint8 packedVersion = 1;

// Each type lists its fields once, for both directions.
auto fieldsOf(TextSpan& span)
{
    static_assert(sizeof span.start == sizeof(qint64));
    return std::tie(span.start, span.length);
}

auto fieldsOf(PassageId& id)
{
    return std::tie(id.value);
}

auto fieldsOf(Choice& c)
{
    return std::tie(c.target, c.label, c.mentions, c.to, c.condition, c.isSecret, c.route);
}

auto fieldsOf(Passage& p)
{
    return std::tie(p.id, p.name, p.text, p.choices, p.tags, p.position, p.styles, p.metadata, p.effects,
                    p.chapter);
}

auto fieldsOf(Note& note)
{
    return std::tie(note.name, note.text, note.tags);
}

auto fieldsOf(Variable& variable)
{
    return std::tie(variable.name, variable.kind, variable.initial);
}

auto fieldsOf(Book& b)
{
    return std::tie(b.id.value, b.name, b.starts, b.passages, b.notes, b.metadata, b.variables, b.deleted);
}

template <typename T>
concept HasFields = requires(T& value) { fieldsOf(value); };

} // namespace

// Outside the unnamed namespace, so that Qt's operators for containers find them.

static QDataStream& operator<<(QDataStream& stream, const std::optional<QPointF>& position)
{
    return stream << position.has_value() << position.value_or(QPointF());
}

static QDataStream& operator>>(QDataStream& stream, std::optional<QPointF>& position)
{
    bool isThere = false;
    QPointF point;
    stream >> isThere >> point;
    position = isThere ? std::optional(point) : std::nullopt;
    return stream;
}

template <HasFields T>
static QDataStream& operator<<(QDataStream& stream, T value)
{
    std::apply([&](const auto&... fields) { (stream << ... << fields); }, fieldsOf(value));
    return stream;
}

template <HasFields T>
static QDataStream& operator>>(QDataStream& stream, T& value)
{
    std::apply([&](auto&... fields) { (stream >> ... >> fields); }, fieldsOf(value));
    return stream;
}

QByteArray packBook(const Book& book)
{
    return char(packedVersion) + qCompress(pack(book), 1);
}

std::optional<Book> unpackBook(const QByteArray& bytes)
{
    Book book;
    const bool isWhole = bytes.startsWith(char(packedVersion)) && unpack(qUncompress(bytes.sliced(1)), book);
    return isWhole ? std::optional(book) : std::nullopt;
}

} // namespace plotloom
