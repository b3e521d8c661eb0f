#include "model/extension/book_format.h"
#include "plugins/support/graph/graph.h"
#include "plugins/support/markup/entities.h"

namespace plotloom {
namespace {

QString key(const QString& id, const QString& owner, const QString& name, const QString& type)
{
    return QString("<key id=\"%1\" for=\"%2\" attr.name=\"%3\" attr.type=\"%4\"/>\n")
        .arg(id, owner, name, type);
}

QString data(const QString& key, const QVariant& value)
{
    return "<data key=\"" + key + "\">" + escapeMarkup(value.toString()) + "</data>";
}

QString opening(const Book& book)
{
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
           "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n" +
           key("title", "graph", "title", "string") + key("label", "node", "label", "string") +
           key("text", "node", "text", "string") + key("tags", "node", "tags", "string") +
           key("start", "node", "start", "boolean") + key("ending", "node", "ending", "boolean") +
           key("x", "node", "x", "double") + key("y", "node", "y", "double") +
           key("choice", "edge", "label", "string") + "<graph id=\"story\" edgedefault=\"directed\">\n" +
           data("title", book.name) + '\n';
}

} // namespace

class GraphmlPlugin : public QObject, public BookFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_BOOK_FORMAT_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::BookFormat)

public:
    Result<ExportedBook> write(const Book& book, const Settings& /*settings*/) const override
    {
        const graph::Graph graph = graph::graphOf(book);
        QString xml = opening(book);
        for (qsizetype i = 0; i < graph.nodes.size(); ++i) {
            const graph::Node& node = graph.nodes[i];
            xml += QString("<node id=\"n%1\">").arg(i) + data("label", node.name) +
                   data("text", book.passages[i].text) + data("tags", book.passages[i].tags.join(' ')) +
                   data("start", node.isStart) + data("ending", node.isEnding) +
                   data("x", node.position.x()) + data("y", node.position.y()) + "</node>\n";
        }
        for (const graph::Edge& edge : graph.edges) {
            xml += QString("<edge source=\"n%1\" target=\"n%2\">").arg(edge.from).arg(edge.to) +
                   data("choice", edge.labels.join(" / ")) + "</edge>\n";
        }
        return ExportedBook{(xml + "</graph>\n</graphml>\n").toUtf8(), graph.losses};
    }
};

} // namespace plotloom

#include "graphml_plugin.moc"
