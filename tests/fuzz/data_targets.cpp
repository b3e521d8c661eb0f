#include "model/core/tables/glance.h"
#include "model/drama/ratings_table.h"
#include "model/mission/curve_table.h"
#include "model/mission/domain_text.h"
#include "model/mission/plays_table.h"
#include "model/story/plan/plan.h"
#include "model/story/style_labels.h"
#include "tests/fuzz/targets.h"
#include "tests/support/workbook_files.h"

namespace plotloom::test {
namespace {

Result<RatingSet> ratingsIn(const StreamedFile& file)
{
    Progress progress;
    return RatingsTable::open(file, smallProject().books, RatingsContent::Ratings, progress)
        .and_then([&](RatingsTable table) { return table.readRatings(progress); });
}

/// The product counts only in files that are too large to fuzz.
void countAtAGlance(const StreamedFile& file)
{
    Progress progress;
    if (const auto start = findTable(file, {}, {}, progress); start && !start->header.isEmpty()) {
        const int last = int(start->header.size()) - 1;
        ensure(!hasMoreNumbersThan(1, file, *start, {last}, progress) ||
                   hasMoreNumbersThan(1, file, *start, {0, last}, progress),
               "more columns hold no fewer numbers");
    }
}

/// As each kind of table in turn.
bool readsTable(const QByteArray& input)
{
    const StreamedFile file{"table", input};
    const QList<Book>& books = smallProject().books;
    Progress progress;
    countAtAGlance(file);
    const auto ratings = ratingsIn(file);
    if (ratings) {
        const auto again = ratingsIn({"export", ratingsToCsv(*ratings, books).toUtf8()});
        ensure(again && again->rows.size() == ratings->rows.size(), "exported ratings can be imported");
    }
    const auto plays = readPlays(file, progress, {}, {.skipsBadRows = true});
    for (const Play& play : plays ? plays->log.rows : QList<Play>()) {
        ensure(std::isfinite(play.time + play.performance), "plays are finite");
    }
    const auto curves = readCurves({"table", input});
    for (const Curve& curve : curves ? curves->curves : QList<Curve>()) {
        ensure(std::isfinite(curve.at(0.3)), "curves are finite");
    }
    const bool isPlan = readPlanTable({"table", input}).has_value();
    return withStyleLabels(books, file, progress) || isPlan || ratings || plays || curves;
}

QByteArray firstRowsOf(const QString& csv)
{
    return csv.section('\n', 0, 8).toUtf8();
}

QList<QByteArray> tableSeeds()
{
    const Project& project = smallProject();
    const QByteArray ratings = firstRowsOf(ratingsToCsv(project.ratings(), project.books));
    return {ratings,
            "sep=;\r\n" + QByteArray(ratings).replace(',', ';').replace("\n", "\r\n"),
            firstRowsOf(playsToCsv(project.plays())),
            firstRowsOf(playsToCsv(project.plays(), true)).replace(',', '\t'),
            sampleFile("example/curves/waves.csv"),
            curvesToCsv(project.curves, CurveLayout::Unreal).toUtf8(),
            QByteArray(ratings).replace(',', "::"),
            "item,User 1,User 2\na,*,\"3,5\"\nb,85%,NA\n",
            "user,task,date,score\n\"a \"\"b\"\"\",t,3/31/24 6:30 PM,win\nc,t,31-Mar-2024,1e3\n",
            R"({"user": {"id": 7}, "item": "a", "rating": 1.5})",
            "point,ending,requires\nKey,,\nDoor,yes,Key\n"};
}

QList<QByteArray> workbookSeeds()
{
    const QByteArray rows =
        sheetRowsOf({{"player", "task", "time", "performance"}, {"a", "fire", "1", "2"}}) +
        "<row r='9'><c r='A9' t='s'><v>0</v></c><c s='2'><v>7</v></c><c r='C9' "
        "s='1'><f>A1</f><v>25570.5</v></c>"
        "<c t='b'><v>1</v></c></row>";
    return {partsOfZip(
        workbookOf({{"Notes", sheetRowsOf({{"Read me"}})}, {"Plays", rows}},
                   {{"xl/sharedStrings.xml", "<sst><si><r><t>_x0042_</t></r><rPh><t>no</t></rPh></si></sst>"},
                    {"xl/styles.xml",
                     "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='000'/></numFmts><cellXfs>"
                     "<xf numFmtId='0'/><xf numFmtId='22'/><xf numFmtId='164'/></cellXfs></styleSheet>"}}))};
}

bool readsDomain(const QByteArray& input)
{
    const auto domain = readDomain(QString::fromUtf8(input)).domain;
    ensure(!domain || readDomain(writeDomain(*domain)).domain == domain, "a domain reads back as written");
    return domain.has_value();
}

QList<QByteArray> domainSeeds()
{
    return {sampleFile("domains/spell-battles.yaml"), sampleFile("domains/harbour-pilot.yaml")};
}

} // namespace

FuzzTargets dataTargets()
{
    return {
        {"domain", {readsDomain, domainSeeds}},
        {"table", {readsTable, tableSeeds}},
        {"workbook", {[](const QByteArray& parts) { return readsTable(zipOfParts(parts)); }, workbookSeeds}}};
}

} // namespace plotloom::test
