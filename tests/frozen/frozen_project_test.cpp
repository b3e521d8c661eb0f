#include "model/project/file/project_file.h"
#include "tests/frozen/description.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <SQLiteCpp/Database.h>

namespace plotloom::test {
namespace {

/// The places where something that was there is gone or has changed. Objects may have gained keys.
QStringList lossesIn(const QJsonValue& now, const QJsonValue& then, const QString& place)
{
    QStringList losses;
    if (then.isObject()) {
        for (const QString& key : then.toObject().keys()) {
            losses += lossesIn(now[key], then[key], place + '.' + key);
        }
    } else if (then.isArray() && now.toArray().size() == then.toArray().size()) {
        for (qsizetype index = 0; index < then.toArray().size(); ++index) {
            losses += lossesIn(now[index], then[index], place + '.' + QString::number(index));
        }
    } else if (now != then && (!now.isDouble() || std::abs(now.toDouble() - then.toDouble()) > 1e-4)) {
        losses += place;
    }
    return losses;
}

} // namespace

class FrozenProjectTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFormatOpensWhole()
    {
        for (int format = 1; format <= projectFormatVersion; ++format) {
            const Scratch scratch;
            const QString path = scratch.write("p.plotloom", contentsOfFile(frozenProjectFile(format)));
            const QJsonObject then =
                QJsonDocument::fromJson(contentsOfFile(frozenProjectFile(format) + ".json")).object();
            QVERIFY(!then.isEmpty());
            Project project = must(readProjectFile(path));
            QCOMPARE(lossesIn(describeProject(project), then, {}).join(' '), QString());

            project.books[0].passages[0].text += '!';
            QCOMPARE(lossesIn(describeProject(project), then, {}).join(' '), ".books.0.passages.0.text");
        }
    }

    /// Fails when the tables are changed without a new format.
    void theNewestHasThePresentTablesAndRowsInEach()
    {
        const Scratch scratch;
        must(createProjectFile(scratch.path("new")));
        const SQLite::Database fresh(scratch.path("new").toStdString());
        const SQLite::Database frozen(frozenProjectFile(projectFormatVersion).toStdString());
        for (SQLite::Statement table(fresh, "SELECT name, sql FROM sqlite_schema WHERE type = 'table'");
             table.executeStep();) {
            const std::string name = table.getColumn(0);
            SQLite::Statement same(frozen, "SELECT sql, (SELECT count(*) FROM " + name +
                                               ") FROM sqlite_schema WHERE name = '" + name + '\'');
            QVERIFY(same.executeStep());
            QCOMPARE(same.getColumn(0).getString(), table.getColumn(1).getString());
            QVERIFY2(same.getColumn(1).getInt() > 0 || name == "journal", name.c_str());
        }
    }
};

PLOTLOOM_TEST(FrozenProjectTest)

} // namespace plotloom::test

#include "frozen_project_test.moc"
