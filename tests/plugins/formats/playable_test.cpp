#include "model/project/data/data_import.h"
#include "model/project/models/training.h"
#include "model/project/stories/storytelling.h"
#include "model/story/rules.h"
#include "model/story/style_labels.h"
#include "model/study/simulated_readers.h"
#include "tests/plugins/formats/transfer.h"
#include "tests/support/browser.h"

#include <QJsonArray>

#include <ranges>

namespace plotloom::test {
namespace {

/// With simulated ratings of the book, and a model of them.
Project projectTrainedOn(Book book, const QString& backend)
{
    Random random(1);
    for (Passage& passage : book.passages) {
        passage.styles = {{random.pick(playStyles()), 1}};
    }
    Project project{.books = {book}};
    project.ratingBatches += RatingBatch{newId<BatchId>(), "Ratings", simulateRatings({book}, 30, 4, 1)};
    Progress progress;
    must(trainModel(project, registry(), {.backend = backend}, progress)).edit.applyTo(project);
    return project;
}

ExportedBook playableOf(const Project& project, const Settings& settings = {})
{
    return must(exportBook(registry(), project.books.first(), "playable", settings, project));
}

/// Each passage leads to the next, and under conditions to two others, before or after it.
Book tangledBook(int size, Random& random)
{
    QStringList lines;
    for (int from = 0; from < size; ++from) {
        const int anywhere = random.below(size + 3);
        lines += QString("%1 > %2 %3 %4").arg(from).arg(from + 1).arg(anywhere).arg(size + 1 + from % 4);
    }
    Book book = sketchBook(lines);
    book.variables = {{"key"}, {"gold", Variable::Kind::Counter}};
    const QStringList effects{"", "", "key = not key", "gold = 2", "gold = 3 - gold"};
    const QStringList conditions{"", "key", "not key and gold > 1", "visited(\"3\") or gold * 2 == 6"};
    for (Passage& passage : book.passages) {
        passage.effects = random.pick(effects);
        for (Choice& choice : passage.choices | std::views::drop(1)) {
            choice.condition = random.pick(conditions);
        }
    }
    return book;
}

/// Far more varied code than the search could be tried on, since its variables take endless values.
Book bookOfRandomCode(Random& random)
{
    Book book = withRandomState(randomBook(10, 0.5, true, random), random);
    for (Passage& passage : book.passages) {
        for (Choice& choice : passage.choices) {
            choice.isSecret = false;
        }
    }
    return book;
}

/// The vault opens after six rounds of digging, and gold grows without bound.
Book lockedBook()
{
    Book book = sketchBook({"camp > dig fish town", "dig > camp", "fish > camp town",
                            "town > camp vault inn home", "inn > town home", "vault > home away"});
    book.variables = {{"gold", Variable::Kind::Counter}};
    book.passages[1].effects = "gold += 1";
    book.passages[2].effects = "gold = gold * 2 - 1";
    book.passages[3].choices[1].condition = "gold == 6";
    book.passages[3].tags = {alwaysTellTag};
    book.passages.last().tags += neverTellTag;
    return book;
}

/// Pages that the browser is to read, each three times over.
class Shelf {
public:
    void add(const Project& project, const Settings& settings)
    {
        QJsonArray dice;
        for (int story = 0; story < 3; ++story) {
            QJsonArray rolls;
            std::generate_n(std::back_inserter(rolls), 25, [&] { return m_random.below(100'000); });
            dice.append(rolls);
        }
        const QString file =
            m_scratch.write(QString("%1.html").arg(pages.size()), playableOf(project, settings).bytes);
        m_given += QJsonObject{{"file", file}, {"dice", dice}};
        pages.emplace_back(project, settings);
    }

    QJsonArray read() const
    {
        return must(runInBrowser("playable_choices.cjs", {{"pages", m_given}}))["readings"].toArray();
    }

    QList<std::pair<Project, Settings>> pages;

private:
    Scratch m_scratch;
    Random m_random{1};
    QJsonArray m_given;
};

struct Agreement {
    int same = 0; ///< Among several branches.
    int tied = 0; ///< Another branch, whose prediction differs by rounding alone.
    QStringList differences;
};

/// Gives the studio's drama manager the ratings that the page got, and compares each of their choices.
void replayStory(Reading& reading, const QJsonValue& story, Agreement& agreement)
{
    const QStringList names = story["names"].toVariant().toStringList();
    const QHash<QString, PassageId> ids = reading.book().idsByName();
    for (qsizetype step = 0; step < names.size(); ++step) {
        if (story["ratings"][step].isDouble()) {
            reading.rate(story["ratings"][step].toDouble());
        }
        if (step + 1 == names.size()) {
            return;
        }
        const QList<Branch> branches = reading.branches();
        const Story expected = branches.value(story["shown"][step]["picked"].toInt()).best;
        const auto taken = std::ranges::find(branches, ids[names[step + 1]], &Branch::next);
        if (reading.passage().name != names[step] || taken == branches.end() ||
            std::abs(taken->best.predicted - expected.predicted) > 1e-9 ||
            taken->best.isRead != expected.isRead) {
            agreement.differences += names.first(step + 2).join('>');
        } else if (branches.size() > 1) {
            ++(taken->best.path == expected.path ? agreement.same : agreement.tied);
        }
        reading.take(ids[names[step + 1]]);
    }
}

/// Compares what a page without a model offered with what the book's rules allow. Gives the steps.
qsizetype replayRules(const Book& book, const QJsonValue& story, QStringList& differences)
{
    const QStringList names = story["names"].toVariant().toStringList();
    const Rules rules(book);
    PlayState state = rules.initial();
    const qsizetype steps = story["shown"].toArray().size();
    for (qsizetype step = 0; step < steps; ++step) {
        const int node = book.indexOf(book.idsByName()[names[step]]);
        rules.enter(state, node);
        QStringList values;
        for (int slot = 0; slot < book.variables.size(); ++slot) {
            const bool isFlag = book.variables[slot].kind == Variable::Kind::Flag;
            values += isFlag ? QStringList{"no", "yes"}.at(state[slot]) : QString::number(state[slot]);
        }
        QStringList open;
        for (int index = 0; const Choice& choice : book.passages[node].choices) {
            open += rules.isOpen(state, node, index++) ? QStringList(choice.target) : QStringList();
        }
        const QJsonValue shown = story["shown"][step];
        if (shown["values"].toVariant().toStringList() != values || shown["offered"].toInt() != open.size() ||
            open.value(shown["picked"].toInt()) != names.value(step + 1)) {
            differences += names.first(step + 1).join('>');
        }
    }
    return steps;
}

} // namespace

class PlayableExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePageHoldsNoReaderAndNoOtherBook()
    {
        const Project& project = exampleProject();
        const QByteArray page = playableOf(project).bytes;
        QVERIFY(page.contains(R"("form":"factors/1")"));
        const Roster players = project.players(PluginKind::Stories);
        for (const QString& player : players.names.names()) {
            QVERIFY2(!page.contains(player.toUtf8()), qPrintable(player));
        }
        QVERIFY(!page.contains(project.books.last().name.toUtf8()));
        QVERIFY(!page.contains("http:") && !page.contains("https:"));

        // The page is the same when the project has no ratings left to give away.
        Project emptied = project;
        emptied.ratingBatches.clear();
        QCOMPARE(playableOf(emptied).bytes, page);
    }

    void aBookThatCannotBePersonalisedIsStillExportedAndSaysWhy()
    {
        Project project = projectTrainedOn(sketchBook({"a > b c"}), "biases");
        QCOMPARE(codesOf(playableOf(project).losses), QStringList());
        QVERIFY(!playableOf(project, {{"personalise", false}}).bytes.contains(R"("form":)"));
        QCOMPARE(errorCode(exportBook(registry(), project.books.first(), "playable", {{"model", "other"}},
                                      project)),
                 errorCode(project.model(PluginKind::Stories, "other")));
        project.books.first().passages.first().tags = {neverTellTag};
        QCOMPARE(codesOf(playableOf(project).losses), QStringList("not-personalised"));
        project.books = {sketchBook({"a > b missing"})};
        QCOMPARE(codesOf(playableOf(project).losses), QStringList({"broken-link", "not-personalised"}));
        QVERIFY(!playableOf(project).bytes.contains(R"("form":)"));
    }
};

class PlayableBrowserTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        if (!hasBrowser()) {
            QSKIP("Chromium, Node.js or playwright-core is not installed.");
        }
    }

    void thePageChoosesAsTheStudioDoes()
    {
        Random random(7);
        Shelf shelf;
        Book twoStarts = exampleProject().books.first();
        twoStarts.starts += twoStarts.passages[3].id;
        const QList<Book> books{twoStarts, tangledBook(12, random), tangledBook(40, random)};
        for (const PluginInfo& backend : registry().plugins(PluginKind::Stories)) {
            for (const Book& book : books) {
                shelf.add(
                    projectTrainedOn(book, backend.id),
                    {{"objective", random.chance(0.5) ? "mean" : "ending"}, {"guide", random.chance(0.3)}});
            }
        }
        shelf.add(projectTrainedOn(lockedBook(), "bayes"), {{"objective", "ending"}, {"guide", false}});
        shelf.add(projectTrainedOn(lockedBook(), "nmf"), {{"objective", "mean"}, {"guide", true}});
        const QJsonArray readings = shelf.read();
        Agreement agreement;
        for (int page = 0; const auto& [project, settings] : std::as_const(shelf.pages)) {
            const StoryOptions options{.objective = settings["objective"] == "mean" ? Objective::Mean
                                                                                    : Objective::Ending};
            Reading reading =
                must(Storyteller::open(project, registry(), options))
                    .startReading({}, settings["guide"].toBool() ? Steering::Guide : Steering::Choose);
            for (const QJsonValue story : readings[page++].toArray()) {
                replayStory(reading, story, agreement);
                reading.startNextStory();
            }
            QVERIFY2(agreement.differences.isEmpty(),
                     qPrintable(QString("Page %1: ").arg(page - 1) + agreement.differences.value(0)));
        }
        qInfo("%d pages: %d choices the same, %d tied", int(readings.size()), agreement.same, agreement.tied);
        QVERIFY(agreement.same > 100 && agreement.tied < agreement.same / 20);
    }

    void withoutAModelThePageKeepsTheBooksRules()
    {
        Random random(2);
        Shelf shelf;
        for (int book = 0; book < 12; ++book) {
            shelf.add({.books = {bookOfRandomCode(random)}}, {});
        }
        QStringList differences;
        qsizetype steps = 0;
        for (int page = 0; const QJsonValue reading : shelf.read()) {
            const Book& book = shelf.pages[page++].first.books.constFirst();
            for (const QJsonValue story : reading.toArray()) {
                steps += replayRules(book, story, differences);
            }
        }
        QCOMPARE(differences, QStringList());
        QVERIFY2(steps > 100, qPrintable(QString::number(steps)));
    }

    void aReaderPlaysResumesAndSavesRatingsThatImport()
    {
        const QString text =
            "</script><img src=x onerror=alert(1)> <!-- {{script}} $& é門 " + QString(200, 'w');
        Book book = sketchBook({"hall > cellar gate", "cellar > hall vault", "gate > vault"},
                               "=Tom's </title> \"tale\", {{style}}");
        book.variables = {{"gold", Variable::Kind::Counter}};
        book.passages[0].name = "-a>b\\c";
        book.passages[0].text = text + "\nShe spoke *softly*.";
        book.passages[0].choices[0].label = "<b>Search</b>";
        book.passages[0].choices[1].label = "Pay";
        book.passages[0].choices[1].condition = "gold >= 5 and visited(cellar)";
        book.passages[1].effects = "gold += 5";
        book.passages[1].choices[0].label = "Back";
        book.passages[1].choices[1].label = "Back";
        book.passages[2].choices[0].isSecret = true;
        Project project{.books = {book, sketchBook({"a > b"})}};
        const Scratch scratch;
        must(runInBrowser("playable_reader.cjs",
                          {{"file", scratch.write("tale.html", playableOf(project).bytes)},
                           {"title", book.name},
                           {"text", text},
                           {"csv", scratch.path("saved.csv")}}));

        Progress progress;
        const Outcome imported = must(importRatings(project, scratch.path("saved.csv"), progress));
        QCOMPARE(codesOf(imported.warnings), QStringList());
        imported.edit.applyTo(project);
        const RatingSet ratings = project.ratings();
        QCOMPARE(ratings.players.names.size(), 1);
        QList<std::pair<qsizetype, double>> lengthsAndValues;
        for (const Rating& row : ratings.rows) {
            lengthsAndValues.emplace_back(ratings.items.prefixOf(row.item).size(), row.value);
        }
        QCOMPARE(lengthsAndValues, (QList<std::pair<qsizetype, double>>{{1, 4}, {2, 1}, {5, 5}}));
    }
};

PLOTLOOM_TEST(PlayableExportTest)
PLOTLOOM_TEST(PlayableBrowserTest)

} // namespace plotloom::test

#include "playable_test.moc"
