#include "model/project/books/link_matching.h"

#include "model/core/name_table.h"

#include <map>

namespace plotloom {
namespace {

using Edges = QList<std::pair<int, int>>;

/// Numbers the nodes from `first` on.
NameTable addGraph(const NamedLinks& links, int first, Edges& edges)
{
    QList<std::pair<QString, QString>> sorted(links.begin(), links.end());
    std::ranges::sort(sorted);
    NameTable names;
    for (const auto& [from, to] : std::as_const(sorted)) {
        const int source = names.add(from);
        edges.append({first + source, first + names.add(to)});
    }
    return names;
}

/// Colour refinement: splits each colour by the colours that its nodes lead to and come from, for as long as
/// that tells more apart. Gives the number of colours.
qsizetype refine(QList<int>& colours, const Edges& edges)
{
    for (qsizetype count = 0;;) {
        QList<std::vector<int>> neighbours(colours.size());
        for (const auto& [from, to] : edges) {
            neighbours[from].push_back(colours[to]);
            neighbours[to].push_back(-1 - colours[from]);
        }
        std::map<std::vector<int>, int> palette;
        for (qsizetype node = 0; node < colours.size(); ++node) {
            std::ranges::sort(neighbours[node]);
            neighbours[node].push_back(colours[node]);
            colours[node] = palette.try_emplace(neighbours[node], int(palette.size())).first->second;
        }
        if (std::exchange(count, std::ssize(palette)) == std::ssize(palette)) {
            return count;
        }
    }
}

} // namespace

std::optional<QHash<QString, QString>> matchByStructure(const NamedLinks& found, const NamedLinks& expected)
{
    Edges edges;
    const NameTable ours = addGraph(found, 0, edges);
    const NameTable theirs = addGraph(expected, ours.size(), edges);
    if (found.size() != expected.size() || ours.size() != theirs.size()) {
        return std::nullopt;
    }
    QList<int> colours(2 * qsizetype(ours.size()));
    qsizetype count = refine(colours, edges);
    QHash<QString, QString> names;
    for (int node = 0; node < ours.size(); ++node) {
        const qsizetype partner = colours.indexOf(colours[node], ours.size());
        if (partner < 0) {
            return std::nullopt;
        }
        names[ours[node]] = theirs[int(partner) - ours.size()];
        // Of nodes that look alike any will do, but the choice tells on their neighbours.
        if (colours.count(colours.at(node)) > 2) {
            colours[node] = colours[partner] = int(count);
            count = refine(colours, edges);
        }
    }
    NamedLinks renamed;
    for (const auto& [from, to] : found) {
        renamed.insert({names[from], names[to]});
    }
    return renamed == expected ? std::optional(names) : std::nullopt;
}

} // namespace plotloom
