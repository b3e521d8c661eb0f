#include "model/prose/section_tally.h"

#include "model/core/limits.h"

namespace plotloom {

void SectionTally::addLines(QStringView text)
{
    for (qsizetype start = 0; start < text.size() && !m_isPastLimit;) {
        const qsizetype found = text.indexOf('\n', start);
        const qsizetype end = found < 0 ? text.size() : found;
        addNumberIn(text.sliced(start, end - start).trimmed());
        start = end + 1;
    }
}

void SectionTally::addNumberIn(QStringView line)
{
    constexpr qsizetype opening = 16;
    const auto isDigit = [](QChar c) { return c >= u'0' && c <= u'9'; };
    const auto* const openingEnd = line.left(opening).end();
    const auto* digit = std::find_if(line.begin(), openingEnd, isDigit);
    if (digit == openingEnd) {
        return;
    }
    qsizetype number = 0;
    for (; digit != line.end() && isDigit(*digit) && number < m_isNumberSeen.size(); ++digit) {
        number = 10 * number + (digit->unicode() - u'0');
    }
    if (number < m_isNumberSeen.size() && !m_isNumberSeen.testBit(number)) {
        m_isNumberSeen.setBit(number);
        note(++m_numbers);
    }
}

void SectionTally::addHeading(int level)
{
    if (level > 0) {
        note(++m_headings.at(std::min(size_t(level), m_headings.size()) - 1));
    }
}

void SectionTally::addTarget(QStringView name)
{
    m_targetHashes += qHash(name);
    note(m_targetHashes.size());
}

void SectionTally::note(qsizetype count)
{
    m_isPastLimit = m_isPastLimit || count > limits::passages;
}

} // namespace plotloom
