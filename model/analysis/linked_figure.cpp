#include "model/analysis/linked_figure.h"

#include "model/analysis/items.h"
#include "model/core/diagnostic.h"
#include "model/core/tr.h"
#include "model/figure/ruler.h"

#include <QLocale>

#include <cmath>
#include <set>

namespace plotloom::analysis {
namespace {

constexpr size_t mostBars = 24;

/// Says for each point of a figure whether it is among some, faster than sorting would.
class PointSet {
public:
    explicit PointSet(const Figure& figure)
    {
        m_has.emplace_back(figure.heat ? figure.heat->columns : 0);
        for (const Series& series : figure.series) {
            m_has.emplace_back(series.data.size());
        }
    }

    void add(const FigurePoint& point)
    {
        if (fits(point)) {
            m_has[point.series + 1][point.index] = true;
        }
    }
    bool has(const FigurePoint& point) const { return fits(point) && m_has[point.series + 1][point.index]; }

private:
    bool fits(const FigurePoint& point) const
    {
        return point.series + 1 < std::ssize(m_has) && point.index >= 0 &&
               point.index < std::ssize(m_has[point.series + 1]);
    }

    std::vector<std::vector<bool>> m_has;
};

template <typename Test>
QList<FigurePoint> pointsThat(const Figure& figure, Test test)
{
    QList<FigurePoint> points;
    for (int series = -1; series < figure.series.size(); ++series) {
        const qsizetype cells = figure.heat ? figure.heat->values.size() : 0;
        const qsizetype count = series < 0 ? cells : figure.series[series].data.size();
        for (qsizetype index = 0; index < count; ++index) {
            if (test(FigurePoint{series, index})) {
                points += FigurePoint{series, index};
            }
        }
    }
    return points;
}

FigurePoint inFirstRow(const Figure& figure, const FigurePoint& point)
{
    return point.series < 0 && figure.heat ? FigurePoint{-1, point.index % figure.heat->columns} : point;
}

} // namespace

QStringList LinkedFigure::playersAt(const QList<FigurePoint>& points) const
{
    PointSet chosen(figure);
    for (const FigurePoint& point : points) {
        chosen.add(inFirstRow(figure, point));
    }
    QStringList names;
    for (int player = 0; player < marks.size(); ++player) {
        if (chosen.has(marks[player])) {
            names += players[player];
        }
    }
    return names;
}

QList<FigurePoint> LinkedFigure::marksOf(const QStringList& names) const
{
    PointSet chosen(figure);
    for (const QString& name : names) {
        chosen.add(marks.value(players.indexOf(name), nowhere));
    }
    return pointsThat(figure,
                      [&](const FigurePoint& point) { return chosen.has(inFirstRow(figure, point)); });
}

PlotPoint LinkedFigure::passageAt(const FigurePoint& point) const
{
    return passages.value(figure.heat ? point.index / figure.heat->columns : point.index);
}

QList<FigurePoint> LinkedFigure::marksOf(const PlotPoint& passage) const
{
    if (!passage.passage || !passages.contains(passage)) {
        return {};
    }
    return pointsThat(figure, [&](const FigurePoint& point) { return passageAt(point) == passage; });
}

Bins::Bins(Numbers values)
{
    std::set<double> distinct;
    for (auto value = values.begin(); value != values.end() && distinct.size() <= mostBars; ++value) {
        distinct.insert(*value);
    }
    if (distinct.size() <= mostBars) {
        m_starts = {distinct.begin(), distinct.end()};
        std::ranges::transform(distinct, std::back_inserter(m_labels), shortNumber);
        return;
    }
    const Scale range = scaleOf(values, std::identity());
    const double width = roundStep(range.span() / mostBars);
    const double first = std::floor(range.low / width);
    const bool areCounts = range.low >= 0 && std::ranges::all_of(values, [](double value) {
                               return value == std::trunc(value);
                           });
    for (int bar = 0; bar <= int(mostBars) && (bar == 0 || (first + bar) * width <= range.high); ++bar) {
        m_starts += (first + bar) * width;
        const QString start = shortNumber(m_starts.last());
        const double end = (first + bar + 1) * width;
        m_labels += areCounts && width > 1 ? start + u'–' + shortNumber(end - 1)
                                           : Tr::tr("[%1, %2)").arg(start, shortNumber(end));
    }
    // Or 0.3 would fall short of three times 0.1.
    for (double& start : m_starts) {
        start -= 1e-9 * width;
    }
}

int Bins::of(double value) const
{
    return std::max(0, int(std::ranges::upper_bound(m_starts, value) - m_starts.begin()) - 1);
}

Series Bins::emptySeries(const QString& name) const
{
    Series bars{name, Series::Mark::Bars};
    for (int bar = 0; bar < m_starts.size(); ++bar) {
        bars.data += Datum{.x = double(bar)};
    }
    return bars;
}

LinkedFigure histogramOfPlayers(const Roster& players, const QList<int>& counted, Numbers values)
{
    const Bins bins(values);
    const QList<bool> isSimulated = whoIsSimulated(players);
    LinkedFigure chart{.figure = {.across = {.categories = bins.labels()}, .up = {Tr::tr("Players")}},
                       .players = players.names,
                       .marks = QList<FigurePoint>(players.names.size(), LinkedFigure::nowhere)};
    QList<bool> origins;
    for (qsizetype i = 0; i < counted.size(); ++i) {
        const bool origin = isSimulated[counted[i]];
        if (!origins.contains(origin)) {
            origins += origin;
            chart.figure.series += bins.emptySeries(origin ? Tr::tr("Simulated players") : Tr::tr("People"));
        }
        const FigurePoint mark{int(origins.indexOf(origin)), bins.of(values[i])};
        chart.marks[counted[i]] = mark;
        ++chart.figure.series[mark.series].data[mark.index].y;
    }
    return chart;
}

QString shortNumber(double value)
{
    return QLocale().toString(value + 0.0, 'g', 10);
}

QString signedNumber(double value)
{
    return (value <= -0.005 ? u'−' : u'+') + twoDecimals(std::abs(value));
}

} // namespace plotloom::analysis
