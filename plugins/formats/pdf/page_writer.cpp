#include "plugins/formats/pdf/page_writer.h"

#include "model/prose/manuscript_writer.h"

namespace plotloom::pdf {
namespace {

/// The measures of the running text.
struct BodyType {
    double height = 1;
    double characterWidth = 1;
    double pitch = 1; ///< From one line to the next.
};

double median(QList<double> values)
{
    if (values.isEmpty()) {
        return 1;
    }
    const auto middle = values.begin() + values.size() / 2;
    std::nth_element(values.begin(), middle, values.end());
    return std::max(*middle, 0.1);
}

BodyType bodyTypeOf(const QList<QList<Row>>& pages)
{
    QList<double> heights;
    QList<double> widths;
    QList<double> pitches;
    for (const QList<Row>& rows : pages) {
        for (qsizetype i = 0; i < rows.size(); ++i) {
            for (const Word& word : rows[i].words) {
                heights += word.box.height();
                widths += word.box.width() / double(word.text.size());
            }
            if (i > 0 && rows[i - 1].box.width() > rows[i - 1].column.width() * 0.8) {
                pitches += rows[i].box.bottom() - rows[i - 1].box.bottom();
            }
        }
    }
    return {median(heights), median(widths) * 0.95, std::max(median(pitches), median(heights) * 0.9)};
}

/// The anchors of one page, by the row that each leads to.
QMultiHash<qsizetype, QString> anchorsByRow(const QList<Row>& rows,
                                            const QList<std::pair<QPointF, QString>>& anchors)
{
    QMultiHash<qsizetype, QString> byRow;
    for (const auto& anchor : anchors) {
        const QPointF point = anchor.first;
        const auto row = std::ranges::find_if(rows, [&](const Row& candidate) {
            return candidate.box.bottom() > point.y() + 1 && candidate.column.right() > point.x();
        });
        byRow.insert(row - rows.begin(), anchor.second);
    }
    return byRow;
}

void writeRow(ManuscriptWriter& writer, const Row& row, const BodyType& body, const QStringList& targets)
{
    constexpr double mostSpaces = 200;
    const auto writeSpaces = [&](double count) {
        writer.write(QString(qsizetype(std::clamp(count, 0.0, mostSpaces)), ' '), {.keepsSpaces = true});
    };
    const double indent = row.box.left() - row.column.left();
    const bool isCentred = indent > 3 * body.characterWidth &&
                           std::abs(row.box.center().x() - row.column.center().x()) < row.column.width() / 12;
    // A centred number must not pass for a right-aligned one because its column is wider than most.
    writeSpaces(isCentred ? 8 : indent / body.characterWidth);
    for (qsizetype i = 0; i < row.words.size(); ++i) {
        const Word& word = row.words[i];
        // Ligatures are spelt out.
        const bool hasLigature =
            std::ranges::any_of(word.text, [](QChar c) { return c >= u'ﬀ' && c <= u'ﬆ'; });
        writer.write(hasLigature ? word.text.normalized(QString::NormalizationForm_KC) : word.text,
                     {.isBold = word.isBold || word.box.height() > body.height * 1.12,
                      .isCentred = isCentred,
                      .target = targets.value(word.link)});
        const double gap = i + 1 < row.words.size()
                               ? (row.words[i + 1].box.left() - word.box.right()) / body.characterWidth
                               : 0;
        writeSpaces(gap > 4 ? gap : double(gap > 0.25 || (word.hasSpaceAfter && gap > 0.1)));
    }
    writer.breakLine();
}

QString textOf(const Row& row)
{
    QString text;
    for (const Word& word : row.words) {
        text += word.hasSpaceAfter ? word.text + ' ' : word.text;
    }
    return text;
}

/// The largest text on the first page that has any, if it stands out.
QString titleOf(const QList<QList<Row>>& pages, const BodyType& body)
{
    constexpr qsizetype longestTitle = 80;
    const QList<Row>& rows = *std::ranges::find_if_not(pages, &QList<Row>::isEmpty);
    // A drop capital or a symbol makes only one word of its row tall.
    const auto heightOf = [](const Row& row) {
        QList<double> heights;
        for (const Word& word : row.words) {
            heights += QList<double>(word.text.size(), word.box.height());
        }
        return heights.size() >= 3 && std::ranges::any_of(textOf(row), [](QChar c) { return c.isLetter(); })
                   ? median(heights)
                   : 0;
    };
    const auto largest = std::ranges::max_element(rows, {}, heightOf);
    QString title;
    for (auto row = largest;
         row != rows.end() && heightOf(*row) > std::max(heightOf(*largest) * 0.95, body.height * 1.2);
         ++row) {
        title += textOf(*row);
    }
    return title.isEmpty() || title.size() > longestTitle || title.front().isLower() ? QString() : title;
}

} // namespace

Manuscript manuscriptOf(const QString& path, const QList<QList<Row>>& pages,
                        const QList<Destination>& destinations)
{
    QStringList targets;
    QHash<int, QList<std::pair<QPointF, QString>>> anchorsOfPage;
    for (const auto& [page, point] : destinations) {
        targets += QString("#%1.%2.%3").arg(page + 1).arg(point.x(), 0, 'f', 0).arg(point.y(), 0, 'f', 0);
        anchorsOfPage[page] += {point, targets.last()};
    }
    const BodyType body = bodyTypeOf(pages);
    ManuscriptWriter writer(path);
    for (int page = 0; page < pages.size(); ++page) {
        const QList<Row>& rows = pages[page];
        const auto anchors = anchorsByRow(rows, anchorsOfPage.value(page));
        writer.endParagraph();
        writer.startPage();
        for (qsizetype i = 0; i <= rows.size(); ++i) {
            if (i > 0 && i < rows.size() &&
                rows[i].box.bottom() - rows[i - 1].box.bottom() > body.pitch * 1.3) {
                writer.endParagraph();
            }
            for (const QString& id : anchors.values(i)) {
                writer.addAnchor(id);
            }
            if (i < rows.size()) {
                writeRow(writer, rows[i], body, targets);
            }
        }
    }
    Manuscript& manuscript = writer.manuscript();
    manuscript.title = titleOf(pages, body);
    manuscript.mayBeWrapped = true;
    manuscript.isPaged = true;
    return manuscript;
}

} // namespace plotloom::pdf
