#include "plugins/formats/pdf/pdf_reader.h"

#include "model/prose/section_tally.h"
#include "model/story/passage_limit.h"
#include "plugins/formats/pdf/page_writer.h"
#include "plugins/formats/pdf/weight.h"

#include <poppler-qt6.h>

#include <mutex>

namespace plotloom::pdf {
namespace {

/// Pictures of pages may carry a page number or a stamp as text.
constexpr qsizetype fewestWordsOnAPage = 3;
/// Poppler copies the table of all objects for each page, so time grows with the square of their number.
constexpr int mostPages = 10'000;

struct LinkArea {
    QRectF area;
    int destination = 0;
};

/// The links that stay within the document.
QList<LinkArea> linksOf(const Poppler::Page& page, const Poppler::Document& document,
                        QList<Destination>& destinations)
{
    const auto scaled = [](QPointF point, QSizeF size) {
        return QPointF(point.x() * size.width(), point.y() * size.height());
    };
    QList<LinkArea> areas;
    for (const auto& link : page.links()) {
        if (link->linkType() != Poppler::Link::Goto) {
            continue;
        }
        const auto& jump = static_cast<const Poppler::LinkGoto&>(*link);
        const Poppler::LinkDestination to = jump.destination();
        if (const auto target = jump.isExternal() ? nullptr : document.page(to.pageNumber() - 1)) {
            const QRectF area = link->linkArea().normalized();
            areas +=
                {{scaled(area.topLeft(), page.pageSizeF()), scaled(area.bottomRight(), page.pageSizeF())},
                 int(destinations.size())};
            destinations += {to.pageNumber() - 1,
                             scaled({to.isChangeLeft() ? to.left() : 0, to.isChangeTop() ? to.top() : 0},
                                    target->pageSizeF())};
        }
    }
    return areas;
}

int linkOver(const QRectF& box, const QList<LinkArea>& links)
{
    const auto found = std::ranges::find_if(links, [&](const LinkArea& link) {
        const QRectF shared = link.area & box;
        return shared.height() > box.height() * 0.4 &&
               shared.width() > std::min(box.width(), link.area.width()) * 0.5;
    });
    return found == links.end() ? -1 : found->destination;
}

QList<Row> runsOf(const Poppler::Page& page, const QList<LinkArea>& links)
{
    QList<Row> runs;
    bool isRunOpen = false;
    for (const auto& word : page.textList()) {
        const QRectF box = word->boundingBox();
        if (!word->text().trimmed().isEmpty()) {
            if (!isRunOpen) {
                runs += Row();
            }
            runs.last().words += {word->text(), box, word->hasSpaceAfter(), linkOver(box, links)};
            runs.last().box |= box;
            isRunOpen = true;
        }
        isRunOpen = isRunOpen && word->nextWord();
    }
    return runs;
}

Failure damaged(const SourceFile& file)
{
    return failure("damaged-file", file.path, Tr::tr("The PDF is truncated or damaged."),
                   Tr::tr("Download, copy or export it again."));
}

} // namespace

Result<Manuscript> read(const SourceFile& file, Progress& progress)
{
    // Poppler would otherwise print each flaw of a file on standard error.
    static std::once_flag silenced;
    std::call_once(silenced,
                   [] { Poppler::setDebugErrorFunction([](const QString&, const QVariant&) {}, {}); });

    const auto document = Poppler::Document::loadFromData(file.bytes);
    if (document && document->isLocked()) {
        return failure("encrypted-file", file.path, Tr::tr("The PDF is encrypted with a password."),
                       Tr::tr("Open it with the password, and save a copy without one."));
    }
    // Poppler reads what it can of a file that is cut short, which would lose sections unnoticed.
    constexpr qsizetype trailerBytes = 4096;
    if (!document || document->numPages() <= 0 || !file.bytes.right(trailerBytes).contains("%%EOF")) {
        return damaged(file);
    }
    if (document->numPages() > mostPages) {
        return failure("too-large", file.path,
                       Tr::tr("The PDF has more than the limit of %L1 pages.").arg(mostPages),
                       Tr::tr("Split it into smaller files."));
    }
    QList<QList<Row>> pages;
    QList<Destination> destinations;
    qsizetype words = 0;
    SectionTally tally;
    for (int i = 0; i < document->numPages(); ++i) {
        if (!progress.report(i, 2 * document->numPages())) {
            return cancelled();
        }
        const auto page = document->page(i);
        if (!page) {
            return damaged(file);
        }
        pages.append(inReadingOrder(runsOf(*page, linksOf(*page, *document, destinations))));
        for (const Row& row : std::as_const(pages.last())) {
            words += row.words.size();
            tally.addLines(row.words.first().text);
        }
        if (tally.isPastLimit()) {
            return tooManyPassages(file.path);
        }
    }
    if (words < fewestWordsOnAPage * pages.size()) {
        return failure(
            "no-text", file.path,
            Tr::tr("The PDF has no text, only pictures of its pages, as a scanned book does."),
            Tr::tr("Run text recognition (OCR) on it, for example with OCRmyPDF, and import the result."));
    }
    // This draws the pages, so it waits until nothing else can refuse the file.
    document->setRenderHint(Poppler::Document::TextAntialiasing);
    for (int i = 0; i < pages.size(); ++i) {
        if (!progress.report(document->numPages() + i, 2 * document->numPages())) {
            return cancelled();
        }
        if (const auto page = document->page(i)) {
            markBoldNumbers(pages[i], *page);
        }
    }
    return manuscriptOf(file.path, pages, destinations);
}

} // namespace plotloom::pdf
