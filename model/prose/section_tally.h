#pragma once

#include <QBitArray>
#include <QSet>
#include <QStringView>

#include <array>

namespace plotloom {

/// Counts a book's sections at a glance, so that one past the limit is refused before the long work. Each
/// sign of a section is counted by itself, since a book may show one of them or several.
class SectionTally {
public:
    /// Counts the different numbers near the starts of its lines.
    void addLines(QStringView text);
    /// Each level is a sign of its own, so a title or a chapter takes no section's room. 0 is no heading.
    void addHeading(int level);
    /// Of a link within the book.
    void addTarget(QStringView name);

    bool isPastLimit() const { return m_isPastLimit; }

private:
    void addNumberIn(QStringView line);
    void note(qsizetype count);

    /// A heading's number has six digits at most.
    QBitArray m_isNumberSeen{1'000'000};
    qsizetype m_numbers = 0;
    std::array<qsizetype, 10> m_headings{};
    QSet<size_t> m_targetHashes;
    bool m_isPastLimit = false;
};

} // namespace plotloom
