#include "model/core/tables/cell_values.h"

#include <QDate>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>

namespace plotloom {
namespace {

/// From 1, or 0 for no month in English, German or French.
int monthNamed(QStringView word)
{
    static const QStringList names = [] {
        QStringList all;
        for (const QLocale::Language language : {QLocale::C, QLocale::German, QLocale::French}) {
            for (int month = 1; month <= 12; ++month) {
                all += QLocale(language).monthName(month);
            }
        }
        return all;
    }();
    const auto found = std::ranges::find_if(
        names, [&](const QString& name) { return name.startsWith(word, Qt::CaseInsensitive); });
    return word.size() < 3 || found == names.end() ? 0 : int(found - names.begin()) % 12 + 1;
}

/// As QStringView::toInt(), but quick for the few digits that nearly all fields are.
int intOf(QStringView field)
{
    int value = 0;
    for (const QChar c : field) {
        if (c < u'0' || c > u'9' || field.size() > 8) {
            return field.toInt();
        }
        value = 10 * value + (c.unicode() - u'0');
    }
    return value;
}

/// Reads a date from left to right. QDateTime would need a try for each spelling, at microseconds each.
class DateScanner {
public:
    explicit DateScanner(QStringView text) : m_rest(text) {}

    CellMeaning read()
    {
        const auto [dayFirst, monthFirst] = readDate();
        const std::optional<double> seconds = readTime();
        const auto moment = [&](QDate date) {
            return date.isValid() && seconds && m_rest.isEmpty()
                       ? std::optional(86'400 * double(QDate(1970, 1, 1).daysTo(date)) + *seconds)
                       : std::nullopt;
        };
        return {moment(dayFirst), moment(monthFirst)};
    }

private:
    template <typename Test>
    QStringView takeWhile(const Test& test)
    {
        const QStringView taken(m_rest.begin(), std::ranges::find_if_not(m_rest, test));
        m_rest = m_rest.sliced(taken.size());
        return taken;
    }

    QStringView takeDigits()
    {
        return takeWhile([](QChar c) { return c >= u'0' && c <= u'9'; });
    }

    QStringView takeAnyOf(QStringView marks)
    {
        return takeWhile([marks](QChar c) { return c.isSpace() || marks.contains(c); });
    }

    bool take(QStringView word)
    {
        // Most tries fail at once, and folding case is slow.
        const bool isThere = !m_rest.isEmpty() && m_rest.front().toLower() == word.front().toLower() &&
                             m_rest.startsWith(word, Qt::CaseInsensitive);
        m_rest = m_rest.sliced(isThere ? word.size() : 0);
        return isThere;
    }

    bool takeOneOf(std::initializer_list<QStringView> words)
    {
        return std::ranges::any_of(words, [this](QStringView word) { return take(word); });
    }

    QStringView takeField()
    {
        const QStringView digits = takeDigits();
        if (digits.isEmpty()) {
            return takeWhile([](QChar c) { return c.isLetter(); });
        }
        if (!m_rest.isEmpty() && m_rest.front().isLower()) {
            takeOneOf({u"st", u"nd", u"rd", u"th"});
        }
        return digits;
    }

    std::pair<QDate, QDate> readDate()
    {
        QStringView a = takeField();
        // The day of the week says nothing more.
        if (!a.isEmpty() && a.front().isLetter() && monthNamed(a) == 0) {
            takeAnyOf(u",.");
            a = takeField();
        }
        const QStringView mark = takeAnyOf(u"-/.,");
        const QStringView b = takeField();
        takeAnyOf(u"-/.,");
        const QStringView c = takeDigits();
        const auto monthOf = [](QStringView field) {
            return intOf(field) > 0 ? intOf(field) : monthNamed(field);
        };
        const auto only = [](QDate date) { return std::pair(date, date); };
        if (a.size() == 4 && a.front().isDigit()) {
            return only(QDate(intOf(a), monthOf(b), intOf(c)));
        }
        const bool hasName = intOf(a) == 0 || intOf(b) == 0;
        // 24-03-01 may as well start with its year.
        if (c.size() != 4 && (c.size() != 2 || (mark == u"-" && !hasName))) {
            return {};
        }
        const int year = c.size() == 2 ? fullYear(intOf(c)) : intOf(c);
        const QDate dayFirst(year, monthOf(b), intOf(a));
        const QDate monthFirst(year, monthOf(a), intOf(b));
        if (hasName || mark.startsWith('.')) {
            return only(intOf(a) > 0 ? dayFirst : monthFirst);
        }
        return {dayFirst, monthFirst};
    }

    std::optional<double> readTime()
    {
        takeAnyOf(u"T-_,");
        if (take(u"at")) {
            takeAnyOf({});
        }
        std::array<int, 3> parts{};
        for (size_t i = 0; i < parts.size() && (i == 0 || takeOneOf({u":", u"."})); ++i) {
            const QStringView digits = takeDigits();
            if (digits.size() > 2 || (i > 0 && digits.isEmpty())) {
                return std::nullopt;
            }
            parts.at(i) = intOf(digits);
        }
        double fraction = 0;
        if (takeOneOf({u".", u",", u":"})) {
            const QStringView digits = takeDigits();
            fraction = digits.toDouble() / std::pow(10, digits.size());
        }
        auto [hour, minute, second] = parts;
        takeAnyOf({});
        if (const bool isLate = takeOneOf({u"pm", u"p.m."}); isLate || takeOneOf({u"am", u"a.m."})) {
            hour = hour > 12 ? 99 : hour % 12 + 12 * int(isLate);
        }
        const std::optional<int> offset = readZone();
        if (hour > 24 || minute > 59 || second > 60 || !offset) {
            return std::nullopt;
        }
        return 3600 * hour + 60 * (minute - *offset) + second + fraction;
    }

    /// In minutes ahead of UTC.
    std::optional<int> readZone()
    {
        takeAnyOf({});
        // Those of RFC 2822, and Central Europe's. Other names mean different zones in different places.
        static constexpr std::array<std::pair<QStringView, int>, 10> zones{{{u"EST", -5},
                                                                            {u"EDT", -4},
                                                                            {u"CST", -6},
                                                                            {u"CDT", -5},
                                                                            {u"MST", -7},
                                                                            {u"MDT", -6},
                                                                            {u"PST", -8},
                                                                            {u"PDT", -7},
                                                                            {u"CET", 1},
                                                                            {u"CEST", 2}}};
        if (!takeOneOf({u"Z", u"UTC", u"GMT"}) && !m_rest.isEmpty()) {
            for (const auto& [name, hours] : zones) {
                if (take(name)) {
                    return 60 * hours;
                }
            }
        }
        const bool isBehind = take(u"-");
        if (!isBehind && !take(u"+")) {
            return 0;
        }
        const QStringView digits = takeDigits();
        const int hours = (digits.size() == 4 ? digits.first(2) : digits).toInt();
        const int minutes = (take(u":") ? takeDigits() : digits.mid(2)).toInt();
        takeAnyOf({});
        take(u"UTC");
        return digits.isEmpty() || digits.size() > 4 || hours > 14 || minutes > 59
                   ? std::nullopt
                   : std::optional((isBehind ? -1 : 1) * (60 * hours + minutes));
    }

    QStringView m_rest;
};

} // namespace

CellMeaning dateIn(QStringView cell)
{
    constexpr qsizetype longestDate = 80;
    if (cell.size() > longestDate) {
        return {};
    }
    if (cell.indexOf('T') == 8 && cell.first(8).toInt() > 0) {
        static const QRegularExpression compact(R"(^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d))");
        return DateScanner(cell.toString().replace(compact, R"(\1-\2-\3T\4:\5:\6)")).read();
    }
    // JavaScript adds the zone's name in brackets.
    const CellMeaning meaning =
        DateScanner((cell.endsWith(')') ? cell.left(cell.indexOf('(')) : cell).trimmed()).read();
    if (meaning.isValid() || !cell.contains(':')) {
        return meaning;
    }
    // C's ctime() and the program `date` put the year last.
    static const QRegularExpression yearLast(R"(^(.+) (\d\d:\d\d:\d\d(?: [A-Z]+)?) (\d{4})$)");
    return DateScanner(cell.toString().replace(yearLast, R"(\1 \3 \2)")).read();
}

std::optional<double> clockTimeIn(QStringView cell)
{
    return cell.left(3).contains(':') ? dateIn(QString("1970-01-01 " + cell.toString())).first : std::nullopt;
}

} // namespace plotloom
