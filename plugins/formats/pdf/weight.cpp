#include "plugins/formats/pdf/weight.h"

#include <QImage>

#include <poppler-qt6.h>

namespace plotloom::pdf {
namespace {

constexpr double pixelsPerPoint = 2;
constexpr double largestSide = 2000; ///< In points, which is more than any book.
constexpr double boldRatio = 1.27;
constexpr qsizetype fewestWords = 5;

/// A stroke's area is its thickness times half its outline.
double thicknessOf(const QImage& grey, const QRectF& box, const QRectF& drawn)
{
    const QRectF scaled((box.topLeft() - drawn.topLeft()) * pixelsPerPoint, box.size() * pixelsPerPoint);
    const QRect area = scaled.toAlignedRect().adjusted(-1, 0, 0, 0) & grey.rect().adjusted(0, 0, -1, -1);
    double light = 0;
    double outline = 0;
    uchar paper = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const uchar* row = grey.constScanLine(y);
        const uchar* below = grey.constScanLine(y + 1);
        for (int x = area.left(); x <= area.right(); ++x) {
            paper = std::max(paper, row[x]);
            light += row[x];
            outline += std::hypot(row[x + 1] - row[x], below[x] - row[x]);
        }
    }
    return outline > 0 ? 2 * (double(paper) * area.width() * area.height() - light) / outline : 0;
}

bool opensWithNumber(const Row& row)
{
    return row.words.first().text.front().isDigit();
}

} // namespace

void markBoldNumbers(QList<Row>& rows, const Poppler::Page& page)
{
    QRectF drawn;
    for (const Row& row : std::as_const(rows)) {
        // A number with a row to itself stands out without being bold.
        drawn |= opensWithNumber(row) && row.words.size() > 1 ? row.box : QRectF();
    }
    if (drawn.isEmpty()) {
        return;
    }
    for (const Row& row : std::as_const(rows)) {
        drawn |= row.box;
    }
    drawn = drawn.adjusted(-2, -2, 2, 2).toAlignedRect() & QRect(0, 0, largestSide, largestSide);
    const QRect pixels = QRectF(drawn.topLeft() * pixelsPerPoint, drawn.size() * pixelsPerPoint).toRect();
    const QImage grey = page.renderToImage(72 * pixelsPerPoint, 72 * pixelsPerPoint, pixels.x(), pixels.y(),
                                           pixels.width(), pixels.height())
                            .convertToFormat(QImage::Format_Grayscale8);
    QList<double> usual;
    for (const Row& row : std::as_const(rows)) {
        usual += thicknessOf(grey, row.words[row.words.size() / 2].box, drawn);
    }
    if (usual.size() < fewestWords) {
        return;
    }
    const auto median = usual.begin() + usual.size() / 2;
    std::nth_element(usual.begin(), median, usual.end());
    for (Row& row : rows) {
        Word& first = row.words.first();
        first.isBold = opensWithNumber(row) && row.words.size() > 1 &&
                       thicknessOf(grey, first.box, drawn) > boldRatio * *median;
    }
}

} // namespace plotloom::pdf
