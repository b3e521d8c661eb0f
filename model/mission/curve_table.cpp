#include "model/mission/curve_table.h"

#include "model/core/limits.h"
#include "model/core/table_reader.h"
#include "model/core/tables/cell_values.h"
#include "model/mission/curve_unreal.h"

#include <QFileInfo>

namespace plotloom {
namespace {

enum class KeyField { Position, Performance, Segment, Name, Relative, Measure };

/// In the order of Curve::Segment. The first of each is the one that is written.
const QList<QStringList> segmentNames{{"straight", "linear", ""}, {"step", "constant"}, {"smooth", "cubic"}};

Curve::Key keyInRow(TableReader& table)
{
    Curve::Key key{table.number(int(KeyField::Position)), table.number(int(KeyField::Performance))};
    // A spreadsheet that adds up steps overshoots a little.
    constexpr double slack = 1e-9;
    if (key.position < -slack || key.position > 1 + slack) {
        table.reject(Tr::tr("the position is %1, but should be from 0 to 1")
                         .arg(excerpt(table.text(int(KeyField::Position)))));
    }
    key.position = std::clamp(key.position, 0.0, 1.0);
    const QString segment = table.text(int(KeyField::Segment));
    if (const auto named = segmentNamed(segment)) {
        key.segment = *named;
    } else {
        table.reject(
            Tr::tr("the segment is “%1”, but should be straight, step or smooth").arg(excerpt(segment)));
    }
    return key;
}

Result<CurvesRead> readKeyRows(TableReader& table, const QString& path)
{
    QList<Curve> curves;
    QHash<std::pair<QString, QString>, qsizetype> places;
    Progress progress;
    const auto read = table.forEachRow(progress, [&] {
        if (table.isMissing(int(KeyField::Performance))) {
            table.skip();
            return;
        }
        const std::pair identity(table.text(int(KeyField::Name)), table.text(int(KeyField::Measure)));
        if (!places.contains(identity)) {
            places[identity] = curves.size();
            curves +=
                Curve{.name = identity.first.isEmpty() ? QFileInfo(path).completeBaseName() : identity.first,
                      .measure = identity.second};
        }
        Curve& curve = curves[places[identity]];
        curve.keys += keyInRow(table);
        curve.isRelative = table.flag(int(KeyField::Relative)) || curve.isRelative;
        if (curve.keys.size() > limits::curveKeys || curves.size() > mostCurvesInFile) {
            progress.cancel();
        }
    });
    if (progress.isCancelled()) {
        return tooManyCurvesOrKeys(path);
    }
    for (Curve& curve : curves) {
        std::ranges::stable_sort(curve.keys, {}, &Curve::Key::position);
    }
    return read.map([&] { return CurvesRead{curves, table.warnings()}; });
}

/// Two columns of numbers are plain if the first rises from 0 to 1 at most.
QStringList guessCurveHeader(const QList<QStringList>& rows)
{
    double before = 0;
    const bool rises = std::ranges::all_of(rows, [&](const QStringList& row) {
        const double position = numberIn(row[0]).either().value_or(-1);
        return position >= std::exchange(before, position) && position <= 1;
    });
    const bool isPlain = rows.size() > 1 && rows[0].size() == 2 && rises && holdsNumbers(rows, 1);
    return isPlain ? QStringList{"position", "performance"} : QStringList();
}

} // namespace

QString segmentName(Curve::Segment segment)
{
    return segmentNames[int(segment)].first();
}

std::optional<Curve::Segment> segmentNamed(const QString& name)
{
    const auto found = std::ranges::find_if(
        segmentNames, [&](const QStringList& names) { return names.contains(name, Qt::CaseInsensitive); });
    return found == segmentNames.end() ? std::nullopt
                                       : std::optional(Curve::Segment(found - segmentNames.begin()));
}

Result<CurvesRead> readCurves(const SourceFile& file)
{
    const QList<Column> columns{{{"position"}},
                                {{"performance", "target"}},
                                {{"segment", "interpolation"}, Column::Optional},
                                {{"curve"}, Column::Optional},
                                {{"relative"}, Column::Optional},
                                {{"measure"}, Column::Optional}};
    Progress progress;
    auto table = TableReader::open({file.path, file.bytes}, {columns, guessCurveHeader}, {}, progress);
    if (table) {
        return readKeyRows(*table, file.path);
    }
    if (table.error().code != "missing-column") {
        return failure(table);
    }
    Diagnostic neither = table.error();
    neither.remedy +=
        ' ' + Tr::tr("Or lay it out as Unreal's curve tables are, with times in the first row.");
    return readUnrealCurves(file).value_or(Failure(neither));
}

QString curvesToCsv(const QList<Curve>& curves, CurveLayout layout)
{
    if (layout == CurveLayout::Unreal) {
        return curvesToUnrealCsv(curves);
    }
    QString csv = csvLine({"position", "performance", "segment", "curve", "relative", "measure"});
    for (const Curve& curve : curves) {
        for (const Curve::Key& key : curve.keys) {
            csv += csvLine({csvNumber(key.position), csvNumber(key.performance), segmentName(key.segment),
                            curve.name, curve.isRelative ? "yes" : "no", curve.measure});
        }
    }
    return csv;
}

} // namespace plotloom
