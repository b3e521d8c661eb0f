#include "plugins/support/graph/graph.h"

#include "model/core/tr.h"
#include "model/story/layout.h"
#include "plugins/support/state/losses.h"

namespace plotloom::graph {

QString colourName(quint32 rgb)
{
    return '#' + QString::number(rgb, 16).rightJustified(6, '0');
}

Graph graphOf(Book book)
{
    placeUnplaced(book);
    Graph graph{.losses = state::dropped(book)};
    QStringList withBrokenLinks;
    for (const Passage& passage : std::as_const(book.passages)) {
        QMap<int, Edge> edges;
        for (const Choice& choice : passage.choices) {
            if (!book.find(choice.to)) {
                withBrokenLinks += passage.name;
                continue;
            }
            const int to = book.indexOf(choice.to);
            if (!edges.contains(to)) {
                edges[to] = {.from = int(graph.nodes.size()), .to = to, .route = choice.route};
            }
            edges[to].labels += choice.label;
        }
        graph.edges += edges.values();
        graph.nodes += Node{passage.name, passage.position.value_or(QPointF()),
                            book.starts.contains(passage.id), passage.isEnding()};
    }
    withBrokenLinks.removeDuplicates();
    if (!withBrokenLinks.isEmpty()) {
        graph.losses += warning(
            "broken-link", book.name,
            Tr::tr("These passages have choices that lead nowhere: %1.").arg(listSome(withBrokenLinks)),
            Tr::tr("Create the missing passages or change the links."));
    }
    return graph;
}

} // namespace plotloom::graph
