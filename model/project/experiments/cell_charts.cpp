#include "model/project/experiments/cell_charts.h"

#include "model/project/experiments/experiment.h"

#include <QLocale>

#include <limits>

namespace plotloom {
namespace {

/// The values that cells take on one axis.
class AxisValues {
public:
    AxisValues(const Run& run, qsizetype axis) : m_key(run.axes[axis].key)
    {
        for (const TrialCell& cell : run.cells) {
            if (has(cell) && !m_values.contains(cell.chosen[m_key])) {
                m_values += cell.chosen[m_key];
            }
        }
        m_isNumeric = std::ranges::all_of(m_values, &QJsonValue::isDouble);
        if (m_isNumeric) {
            std::ranges::sort(m_values, {}, [](const QJsonValue& value) { return value.toDouble(); });
        }
    }

    bool has(const TrialCell& cell) const { return cell.chosen.contains(m_key); }
    qsizetype indexOf(const TrialCell& cell) const { return m_values.indexOf(cell.chosen[m_key]); }
    qsizetype size() const { return m_values.size(); }
    double coordinate(qsizetype index) const
    {
        return m_isNumeric ? m_values[index].toDouble() : double(index);
    }

    QStringList texts() const
    {
        QStringList texts;
        std::ranges::transform(m_values, std::back_inserter(texts), settingText);
        return texts;
    }

    Axis axis(const QString& title) const
    {
        if (!m_isNumeric || size() < 3) {
            return {title, m_isNumeric ? QStringList() : texts()};
        }
        const double lowest = coordinate(0);
        const double highest = coordinate(size() - 1);
        const bool crowdsLowEnd = coordinate((size() - 1) / 2) < lowest + (highest - lowest) / 4;
        return {.title = title, .isLogarithmic = lowest > 0 && highest >= 16 * lowest && crowdsLowEnd};
    }

private:
    QString m_key;
    QList<QJsonValue> m_values;
    bool m_isNumeric = false;
};

QStringList cellNames(const Run& run)
{
    QStringList names = namesOf(run.cells);
    names.removeDuplicates();
    return names;
}

QString measureText(const TrialCell& cell, const MeasureColumn& column)
{
    using Style = MeasureColumn::Style;
    const std::optional<Estimate> estimate = cell.estimate(column.measure);
    if (!estimate) {
        return "–";
    }
    if (column.style == Style::PValue) {
        return pValueText(estimate->mean);
    }
    const QString mean = fixedText(estimate->mean, column.style == Style::Count ? 0 : column.decimals);
    return column.style == Style::MeanAndMargin && estimate->margin
               ? mean + " ± " + fixedText(*estimate->margin, column.decimals)
               : mean;
}

QString cellState(const TrialCell& cell)
{
    if (!cell.failure.isEmpty()) {
        return Tr::tr("failed");
    }
    return cell.isDone() ? Tr::tr("done") : Tr::tr("%1 of %2").arg(cell.trialsDone()).arg(cell.trials.size());
}

QString failureNotes(const Run& run)
{
    QMap<QString, QStringList> cellsByReason;
    for (const TrialCell& cell : run.cells) {
        if (!cell.failure.isEmpty()) {
            cellsByReason[cell.failure.simplified()] += run.labelOf(cell);
        }
    }
    QString notes;
    for (const auto& [reason, labels] : cellsByReason.asKeyValueRange()) {
        const QString others = labels.size() > 1 ? Tr::tr(" and %1 more").arg(labels.size() - 1) : QString();
        notes += ' ' + Tr::tr("Failed (%1): %2").arg(labels.constFirst() + others, reason);
    }
    return notes;
}

QString lineName(const Run& run, const TrialCell& cell)
{
    if (run.axes.size() < 2 || !cell.chosen.contains(run.axes[1].key)) {
        return cell.name;
    }
    const QString value = run.axes[1].key + ' ' + settingText(cell.chosen[run.axes[1].key]);
    return cellNames(run).size() > 1 ? cell.name + ", " + value : value;
}

QString heatMapTitle(const TrialCell& cell)
{
    return Tr::tr("Heat map of %1").arg(cell.name);
}

Series pointsByName(const Run& run, const QString& measure)
{
    const QStringList names = cellNames(run);
    Series points{.mark = Series::Mark::Points};
    for (const TrialCell& cell : run.cells) {
        if (const auto estimate = cell.estimate(measure)) {
            points.data +=
                Datum{double(names.indexOf(cell.name)), estimate->mean, estimate->interval(), cell.name};
        }
    }
    return points;
}

} // namespace

QString fixedText(double value, int decimals)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(value, 'f', decimals);
}

QString pValueText(double p)
{
    constexpr double least = 0.0001;
    return p < least ? "< " + fixedText(least, 4) : fixedText(p, 4);
}

TextTable cellTable(const Run& run, const QString& nameTitle, const QList<MeasureColumn>& columns,
                    const QString& note)
{
    TextTable table{captionOf(run), {}, QList<QStringList>(run.cells.size()), note + failureNotes(run)};
    const auto addColumn = [&](const QString& title, const std::function<QString(const TrialCell&)>& textOf) {
        table.header += title;
        for (qsizetype row = 0; row < run.cells.size(); ++row) {
            table.rows[row] += textOf(run.cells[row]);
        }
    };
    addColumn(nameTitle, &TrialCell::name);
    for (const RunAxis& axis : run.axes) {
        addColumn(axis.key, [&](const TrialCell& cell) {
            return cell.chosen.contains(axis.key) ? settingText(cell.chosen[axis.key]) : "–";
        });
    }
    const qsizetype firstMeasure = table.header.size();
    for (const MeasureColumn& column : columns) {
        const auto hasIt = [&](const TrialCell& cell) { return cell.estimate(column.measure).has_value(); };
        if (std::ranges::any_of(run.cells, hasIt)) {
            addColumn(column.title, [&](const TrialCell& cell) { return measureText(cell, column); });
        }
    }
    table.setLocalFrom(firstMeasure);
    if (!std::ranges::all_of(run.cells, &TrialCell::isDone)) {
        addColumn(Tr::tr("State"), cellState);
    }
    return table;
}

Axis acrossAxisOf(const Run& run, const QString& nameTitle)
{
    return run.axes.isEmpty() ? Axis{nameTitle, cellNames(run)} : AxisValues(run, 0).axis(run.axes[0].title);
}

QList<Series> seriesOf(const Run& run, const QString& measure)
{
    if (run.axes.isEmpty()) {
        return {pointsByName(run, measure)};
    }
    const AxisValues across(run, 0);
    NameTable names;
    QList<Series> lines;
    for (const TrialCell& cell : run.cells) {
        const int index = names.add(lineName(run, cell));
        if (index == lines.size()) {
            lines += Series{.name = names[index],
                            .mark = across.has(cell) ? Series::Mark::LineAndPoints : Series::Mark::Band,
                            .group = index};
        }
        const auto estimate = cell.estimate(measure);
        const QList<qsizetype> places =
            across.has(cell) ? QList{across.indexOf(cell)} : QList<qsizetype>{0, across.size() - 1};
        for (const qsizetype place : estimate ? places : QList<qsizetype>()) {
            lines[index].data +=
                Datum{across.coordinate(place), estimate->mean, estimate->interval(), run.labelOf(cell)};
        }
    }
    for (Series& line : lines) {
        std::ranges::stable_sort(line.data, {}, &Datum::x);
    }
    return lines;
}

QList<Series> barsOf(const Run& run, const QList<MeasureColumn>& measures)
{
    QList<Series> bars;
    for (const MeasureColumn& column : measures) {
        bars += Series{column.title, Series::Mark::Bars, pointsByName(run, column.measure).data};
    }
    return bars;
}

QList<Figure> heatMapsOf(const Run& run, const QString& measure, const QString& title)
{
    if (run.axes.size() < 2) {
        return {};
    }
    constexpr double empty = std::numeric_limits<double>::quiet_NaN();
    const AxisValues across(run, 0);
    const AxisValues up(run, 1);
    NameTable names;
    QList<Figure> maps;
    for (const TrialCell& cell : run.cells) {
        if (!across.has(cell) || !up.has(cell)) {
            continue;
        }
        const int index = names.add(cell.name);
        if (index == maps.size()) {
            maps += Figure{
                .title = heatMapTitle(cell),
                .across = {run.axes[0].title, across.texts()},
                .up = {run.axes[1].title, up.texts()},
                .heat = HeatMap{title, int(across.size()), QList<double>(across.size() * up.size(), empty)}};
        }
        maps[index].heat->values[up.indexOf(cell) * across.size() + across.indexOf(cell)] =
            cell.estimate(measure).value_or(Estimate{empty}).mean;
    }
    return maps;
}

qsizetype cellAt(const Run& run, const Figure& figure, FigurePoint point)
{
    const auto isThere = [&](const TrialCell& cell) {
        if (!figure.heat) {
            return run.labelOf(cell) == figure.series.value(point.series).data.value(point.index).label;
        }
        const int columns = figure.heat->columns;
        return heatMapTitle(cell) == figure.title &&
               settingText(cell.chosen[run.axes[0].key]) ==
                   figure.across.categories.value(point.index % columns) &&
               settingText(cell.chosen[run.axes[1].key]) == figure.up.categories.value(point.index / columns);
    };
    const auto found = std::ranges::find_if(run.cells, isThere);
    return found == run.cells.end() ? -1 : found - run.cells.begin();
}

} // namespace plotloom
