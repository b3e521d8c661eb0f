#include "model/figure/figure_text.h"

#include "model/core/csv.h"
#include "model/figure/figure_export.h"
#include "model/figure/figure_layout.h"

#include <limits>

namespace plotloom {
namespace {

using NumberWriter = QString (*)(double);

QString fullNumber(double value)
{
    return std::isnan(value) ? QString() : csvNumber(value);
}

QString valueOn(const Axis& axis, double value, NumberWriter number)
{
    const bool isCategory = value > -0.5 && value < double(axis.categories.size()) - 0.5;
    return isCategory ? axis.categories[std::lround(value)] : number(value);
}

QString slotName(const Axis& axis, qsizetype slot)
{
    return axis.categories.value(slot, QString::number(slot + 1));
}

QString titleOr(const QString& title, const QString& fallback)
{
    return title.isEmpty() ? fallback : title;
}

TextTable heatTable(const Figure& figure, qsizetype mostRows, qsizetype mostColumns, NumberWriter number)
{
    const HeatMap& heat = *figure.heat;
    const qsizetype columns = std::min<qsizetype>(heat.columns, mostColumns);
    QStringList titles{figure.up.title, figure.across.title};
    titles.removeAll(QString());
    TextTable table{.title = figure.title, .header = {titles.join(" / ")}, .note = heat.title};
    for (qsizetype column = 0; column < columns; ++column) {
        table.header += slotName(figure.across, column);
    }
    table.setLocalFrom(1);
    for (qsizetype row = 0; row < std::min(heatRows(figure), mostRows); ++row) {
        QStringList cells{slotName(figure.up, row)};
        for (qsizetype column = 0; column < columns; ++column) {
            cells += number(heat.values.value(row * heat.columns + column, NAN));
        }
        table.rows += cells;
    }
    return table;
}

TextTable seriesTable(const Figure& figure, qsizetype mostRows, NumberWriter number)
{
    bool hasNames = figure.series.size() > 1;
    bool hasLabels = false;
    bool hasIntervals = false;
    for (const Series& series : figure.series) {
        hasNames = hasNames || !series.name.isEmpty();
        for (const Datum& datum : series.data) {
            hasLabels = hasLabels || !datum.label.isEmpty();
            hasIntervals = hasIntervals || datum.interval;
        }
    }
    const auto used = [&](const QStringList& cells) {
        return cells.mid(0, hasNames ? 1 : 0) + cells.mid(1, hasLabels ? 1 : 0) +
               cells.mid(2, hasIntervals ? 4 : 2);
    };
    TextTable table{.title = figure.title,
                    .header = used({Tr::tr("Series"), Tr::tr("Name"), titleOr(figure.across.title, "x"),
                                    titleOr(figure.up.title, "y"), Tr::tr("Low"), Tr::tr("High")})};
    const qsizetype across = int(hasNames) + int(hasLabels);
    table.setLocalFrom(across);
    table.localColumns.removeIf([&](qsizetype column) {
        return (column == across && !figure.across.categories.isEmpty()) ||
               (column == across + 1 && !figure.up.categories.isEmpty());
    });
    for (const Series& series : figure.series) {
        for (const Datum& datum : series.data.mid(0, mostRows - table.rows.size())) {
            const Scale interval = datum.interval.value_or(Scale{NAN, NAN});
            table.rows +=
                used({series.name, datum.label, valueOn(figure.across, datum.x, number),
                      valueOn(figure.up, datum.y, number), number(interval.low), number(interval.high)});
        }
    }
    return table;
}

} // namespace

QString describePoint(const Figure& figure, const FigurePoint& point)
{
    const auto titled = [](const QString& title, const QString& value) {
        return title.isEmpty() ? value : Tr::tr("%1: %2").arg(title, value);
    };
    if (point.series < 0) {
        const HeatMap& heat = *figure.heat;
        return QStringList{
            titled(figure.up.title, slotName(figure.up, point.index / heat.columns)),
            titled(figure.across.title, slotName(figure.across, point.index % heat.columns)),
            titled(heat.title, titleOr(readableNumber(heat.values[point.index]), Tr::tr("no value")))}
            .join('\n');
    }
    const Series& series = figure.series[point.series];
    const Datum& datum = series.data[point.index];
    QStringList lines{datum.label, series.name,
                      titled(figure.across.title, valueOn(figure.across, datum.x, readableNumber)),
                      titled(figure.up.title, valueOn(figure.up, datum.y, readableNumber))};
    if (datum.interval) {
        lines += Tr::tr("Interval: %1 to %2")
                     .arg(readableNumber(datum.interval->low), readableNumber(datum.interval->high));
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

QString describeFigure(const Figure& figure)
{
    const QString across = titleOr(figure.across.title, "x");
    const QString up = titleOr(figure.up.title, "y");
    QString content = Tr::tr("%1 by %2").arg(up, across);
    if (figure.heat) {
        const QString values = titleOr(figure.heat->title, Tr::tr("Values"));
        content = figure.network ? Tr::tr("%1 by %2").arg(values, up)
                                 : Tr::tr("%1 by %2 and %3").arg(values, up, across);
    }
    return figure.title.isEmpty() ? content : Tr::tr("%1: %2").arg(figure.title, content);
}

TextTable tableOf(const Figure& figure, qsizetype mostRows)
{
    constexpr qsizetype mostColumns = 100;
    const bool isHeat = heatRows(figure) > 0;
    TextTable table = isHeat ? heatTable(figure, mostRows, mostColumns, readableNumber)
                             : seriesTable(figure, mostRows, readableNumber);
    qsizetype rows = heatRows(figure);
    for (const Series& series : figure.series) {
        rows += isHeat ? 0 : series.data.size();
    }
    if (rows > mostRows || (isHeat && figure.heat->columns > mostColumns)) {
        table.note = Tr::tr("This is the start of the data. The chart's CSV export has all of it.");
    }
    return table;
}

QString figureCsv(const Figure& figure)
{
    constexpr qsizetype all = std::numeric_limits<qsizetype>::max();
    const TextTable table =
        heatRows(figure) > 0 ? heatTable(figure, all, all, fullNumber) : seriesTable(figure, all, fullNumber);
    QString text = csvLine(table.header);
    for (const QStringList& row : table.rows) {
        text += csvLine(row);
    }
    return text;
}

QString markupText(const QString& text)
{
    QString escaped = text.toHtmlEscaped();
    escaped.removeIf([](QChar c) { return (c < u' ' && c != u'\n' && c != u'\t') || c.isNonCharacter(); });
    return escaped;
}

} // namespace plotloom
