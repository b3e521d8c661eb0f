#include "model/project/books/import_score.h"
#include "tests/support/fixtures.h"

namespace plotloom::test {

class ProseCorpusTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theNumberedBooksOfTheCorpusAreExact()
    {
        if (referenceFolder().isEmpty()) {
            QSKIP("PLOTLOOM_REFERENCE_DIR is not set.");
        }
        int checked = 0;
        for (const ScoredFile& file : must(findScoredFiles(referenceFolder() + "/corpus", {})).files) {
            if (file.path.contains("/files/text/") || file.path.contains("/files/markdown/")) {
                Progress progress;
                const ImportScore score = must(scoreImport(registry(), file, progress));
                QCOMPARE(score.missed + score.extra, QStringList());
                QCOMPARE(score.passages.f1(), 1);
                ++checked;
            }
        }
        QVERIFY(checked > 0);
    }
};

PLOTLOOM_TEST(ProseCorpusTest)

} // namespace plotloom::test

#include "prose_corpus_test.moc"
