#include "model/story/plan/plan.h"

#include "model/core/table_reader.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace plotloom {
namespace {

using Point = StoryPlan::Point;

constexpr auto metadataKey = "plotloomPlan";

struct Constraint {
    const char* key;
    QList<int> Point::* others;
};
constexpr std::array constraints{Constraint{"precedes", &Point::precedes},
                                 Constraint{"requires", &Point::needs},
                                 Constraint{"excludes", &Point::excludes}};

/// The constraints' columns follow, in their order.
enum PlanColumn { Name, Text, Start, Ending, FirstConstraint };

Result<TableReader> openTable(const SourceFile& file)
{
    return TableReader::open({file.path, file.bytes},
                             {{{"point", "plot point", "name"}},
                              {{"text"}, Column::Optional},
                              {{"start", "starts"}, Column::Optional},
                              {{"ending", "end", "ends"}},
                              {{"precedes", "must precede", "before"}, Column::Optional},
                              {{"requires", "needs"}, Column::Optional},
                              {{"excludes"}, Column::Optional}});
}

/// Names stand between semicolons. Commas do too, except within a point's name.
QList<int> pointsInCell(TableReader& table, int column, const QStringList& names)
{
    static const QRegularExpression separator("[;\n]");
    const auto split = [&](const QString& text, const auto& at) {
        return names.contains(text.simplified()) ? QStringList{text} : text.split(at);
    };
    QList<int> points;
    if (table.isMissing(column) && !names.contains(table.text(column))) {
        return points;
    }
    for (const QString& part : split(table.text(column), separator)) {
        for (const QString& name : split(part, u',')) {
            if (const qsizetype point = names.indexOf(name.simplified()); point >= 0) {
                points += int(point);
            } else if (!name.trimmed().isEmpty()) {
                table.reject(Tr::tr("there is no plot point named “%1”").arg(excerpt(name.simplified())));
            }
        }
    }
    return points;
}

} // namespace

void StoryPlan::remove(int point)
{
    points.removeAt(point);
    for (Point& other : points) {
        for (const Constraint& constraint : constraints) {
            QList<int>& list = other.*constraint.others;
            list.removeAll(point);
            std::ranges::for_each(list, [point](int& place) { place -= place > point ? 1 : 0; });
        }
    }
}

Result<StoryPlan> readPlanTable(const SourceFile& file)
{
    // A row may name the points of later rows, so the table is read twice.
    const auto eachRow = [&](const auto& readRow) {
        return openTable(file).and_then([&](TableReader table) {
            Progress progress;
            return table.forEachRow(progress, [&] { readRow(table); });
        });
    };
    QStringList names;
    const auto readName = [&](TableReader& table) {
        static const QRegularExpression rule("^[-`=~_*]{3,}$");
        const QString name = table.requiredText(Name).simplified();
        if (names.size() == StoryPlan::mostPoints) {
            table.reject(Tr::tr("a plan can have no more than %L1 plot points").arg(StoryPlan::mostPoints));
        } else if (rule.match(name).hasMatch()) {
            table.reject(Tr::tr("“%1” is a line of marks, not the name of a plot point").arg(excerpt(name)));
        } else if (names.contains(name)) {
            table.reject(Tr::tr("an earlier row is also named “%1”").arg(excerpt(name)));
        } else {
            names += name;
        }
    };
    StoryPlan plan;
    const auto readPoint = [&](TableReader& table) {
        Point point{table.text(Name).simplified(), table.text(Text), table.flag(Start), table.flag(Ending)};
        for (int column = FirstConstraint; const Constraint& constraint : constraints) {
            point.*constraint.others = pointsInCell(table, column++, names);
        }
        plan.points += point;
    };
    return eachRow(readName).and_then([&] { return eachRow(readPoint); }).map([&] { return plan; });
}

void keepPlan(Book& book, const StoryPlan& plan)
{
    QJsonArray points;
    for (const Point& point : plan.points) {
        QJsonObject json{{"point", point.name},
                         {"text", point.text},
                         {"start", point.isStart},
                         {"ending", point.isEnding}};
        for (const auto& [key, others] : constraints) {
            QJsonArray names;
            for (const int other : point.*others) {
                names += plan.points[other].name;
            }
            json[key] = names;
        }
        points += json;
    }
    book.metadata[metadataKey] = points;
}

StoryPlan keptPlan(const Book& book)
{
    // Metadata may come from a file, so anything may be missing or wrong.
    const QJsonArray points = book.metadata[metadataKey].toArray();
    QStringList names;
    while (names.size() < std::min<qsizetype>(points.size(), StoryPlan::mostPoints)) {
        names += points[names.size()]["point"].toString();
    }
    StoryPlan plan;
    for (const QString& name : std::as_const(names)) {
        const QJsonValue json = points[plan.points.size()];
        Point point{name, json["text"].toString(), json["start"].toBool(), json["ending"].toBool()};
        for (const auto& [key, others] : constraints) {
            for (const QJsonValue other : json[key].toArray()) {
                point.*others += int(names.indexOf(other.toString()));
            }
            (point.*others).removeAll(-1);
        }
        plan.points += point;
    }
    return plan;
}

} // namespace plotloom
