#include "model/extension/book_format.h"
#include "plugins/support/graph/graph.h"

namespace plotloom {
namespace {

QString quoted(QString text)
{
    // Graphviz reads entities in labels, and refuses very long strings.
    constexpr qsizetype longest = 1000;
    text = excerpt(text, longest).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
    return '"' + text + '"';
}

QString nodeLine(qsizetype index, const graph::Node& node)
{
    // Graphviz's y axis points up.
    return QString(R"(  n%1 [label=%2, pos="%3,%4!", fillcolor="%5", color="%6"%7];)")
        .arg(QString::number(index), quoted(node.name), QString::number(qRound(node.position.x())),
             QString::number(-qRound(node.position.y())), graph::colourName(node.look().fill),
             graph::colourName(node.look().border), node.isEnding ? ", peripheries=2" : "");
}

} // namespace

class DotPlugin : public QObject, public BookFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_BOOK_FORMAT_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::BookFormat)

public:
    Result<ExportedBook> write(const Book& book, const Settings& /*settings*/) const override
    {
        const graph::Graph graph = graph::graphOf(book);
        QStringList lines{"digraph " + quoted(book.name) + " {",
                          R"(  node [shape=box, style="rounded,filled", fontname="sans-serif"];)"};
        for (qsizetype i = 0; i < graph.nodes.size(); ++i) {
            lines += nodeLine(i, graph.nodes[i]);
        }
        for (const graph::Edge& edge : graph.edges) {
            lines += QString("  n%1 -> n%2 [tooltip=%3];")
                         .arg(edge.from)
                         .arg(edge.to)
                         .arg(quoted(edge.labels.join(" / ")));
        }
        return ExportedBook{(lines.join('\n') + "\n}\n").toUtf8(), graph.losses};
    }
};

} // namespace plotloom

#include "dot_plugin.moc"
