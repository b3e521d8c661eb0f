#include "model/story/checks.h"

#include "model/core/name_table.h"
#include "model/story/exploration.h"
#include "model/story/state_needs.h"

namespace plotloom {
namespace {

using Nodes = StoryGraph::Nodes;

QString nameOf(const Choice& choice)
{
    return excerpt(choice.label.isEmpty() ? choice.target : choice.label);
}

class Checker {
public:
    explicit Checker(const Book& book)
        : m_book(book), m_graph(book), m_rules(book), m_fromStart(m_graph.stepsFromStart()),
          m_toEnding(m_graph.stepsToEnding())
    {
    }

    QList<Problem> run(Seed seed)
    {
        if (m_graph.starts().empty()) {
            report(noIndex, Severity::Error, "no-start", Tr::tr("The book has no first passage."),
                   Tr::tr("Select a passage in the studio and tick “Stories start here”."));
        }
        const Nodes entrances = entrancesOfUnreached();
        for (int node = 0; node < m_graph.size(); ++node) {
            checkLinks(node, entrances[node]);
        }
        checkLoops();
        checkCode();
        if (m_rules.hasConditions()) {
            checkPlay(seed);
        }
        std::ranges::stable_sort(m_problems, {}, &Problem::passage);
        return m_problems;
    }

private:
    /// With noIndex, of the whole book.
    void report(int node, Severity severity, const QString& code, const QString& message,
                const QString& remedy)
    {
        Problem problem{{}, {severity, code, m_book.name, message, remedy}};
        if (node != noIndex) {
            problem.passage = m_book.passages[node].id;
            problem.diagnostic.place += " › " + m_book.passages[node].name;
        }
        m_problems += problem;
    }

    /// For each passage that no story reaches, the one at the head of its part of the book. Else noIndex.
    Nodes entrancesOfUnreached() const
    {
        Nodes entrances(m_fromStart.size(), noIndex);
        const StoryGraph::Groups groups = m_graph.groups();
        Nodes ofGroup(groups.members.size(), noIndex);
        for (size_t group = 0; group < ofGroup.size(); ++group) {
            const Nodes& members = groups.members[group];
            if (m_fromStart[members.front()] != StoryGraph::unreachable) {
                continue;
            }
            const int entrance = ofGroup[group] == noIndex ? std::ranges::min(members) : ofGroup[group];
            for (const int node : members) {
                entrances[node] = entrance;
                for (const int next : m_graph.successors(node)) {
                    ofGroup[groups.groupOf[next]] = entrance;
                }
            }
        }
        return entrances;
    }

    void checkLinks(int node, int entrance)
    {
        const Passage& passage = m_book.passages[node];
        for (const Choice& choice : passage.choices) {
            if (!m_book.find(choice.to)) {
                report(node, Severity::Error, "broken-link",
                       Tr::tr("A choice leads to “%1”, which does not exist.").arg(excerpt(choice.target)),
                       Tr::tr("Create that passage or change the link."));
            }
        }
        // One lost link can cut off half a book, and warnings on all of it would hide where to mend it.
        if (entrance == node) {
            report(node, Severity::Warning, "unreachable", Tr::tr("No story reaches this passage."),
                   Tr::tr("Link to it from a passage that readers see."));
        } else if (entrance != noIndex) {
            const QString name = excerpt(m_book.passages[entrance].name);
            report(node, Severity::Note, "unreachable",
                   Tr::tr("No story reaches this passage, because none reaches “%1”.").arg(name),
                   Tr::tr("Link to “%1” from a passage that readers see.").arg(name));
        }
        if (m_toEnding[node] == StoryGraph::unreachable) {
            report(node, Severity::Error, "no-way-out", Tr::tr("No ending can be reached from here."),
                   passage.tags.contains(endingTag)
                       ? Tr::tr("Stories go on by an ending’s choices. Remove them for stories to stop here.")
                       : Tr::tr("Add a choice that leads towards an ending."));
        }
        if (passage.isEnding() && !passage.tags.contains(endingTag)) {
            report(node, Severity::Warning, "unmarked-ending",
                   Tr::tr("Stories stop here, but it is not marked as an ending."),
                   Tr::tr("Mark it as an ending or add a choice."));
        }
    }

    void checkLoops()
    {
        for (Nodes group : m_graph.groups().members) {
            if (!m_graph.isLoop(group)) {
                continue;
            }
            // As an unsigned number, `unreachable` is the farthest.
            std::ranges::stable_sort(group, {}, [&](int node) { return unsigned(m_fromStart[node]); });
            QStringList names;
            for (const int node : group) {
                names += m_book.passages[node].name;
            }
            report(group.front(), Severity::Note, "loop",
                   group.size() == 1 ? Tr::tr("This passage leads back to itself.")
                                     : Tr::tr("Links form a loop among %L1 passages: %2.")
                                           .arg(group.size())
                                           .arg(listSome(names)),
                   Tr::tr("Nothing, if readers are meant to come back."));
        }
    }

    void checkCode()
    {
        for (const auto& [node, choice, error] : m_rules.mistakes()) {
            report(node, Severity::Error, error.code,
                   choice == noIndex ? Tr::tr("In the effects: %1").arg(error.message)
                                     : Tr::tr("In the condition of “%1”: %2")
                                           .arg(nameOf(m_book.passages[node].choices[choice]), error.message),
                   error.remedy);
        }
        // Code with a mistake may be just what uses a variable.
        if (m_book.variables.isEmpty() || !m_rules.mistakes().isEmpty()) {
            return;
        }
        const StateNeeds needs(m_book, m_rules, m_graph);
        for (int slot = 0; slot < m_book.variables.size(); ++slot) {
            if (!needs.matters(slot)) {
                report(noIndex, Severity::Note, "unused-variable",
                       Tr::tr("No choice depends on the variable “%1”.")
                           .arg(excerpt(m_book.variables[slot].name)),
                       Tr::tr("Use it in a condition, or remove it."));
            }
        }
    }

    void checkPlay(Seed seed)
    {
        Sightings sightings(m_book);
        const auto situations = allSituations(m_book, m_rules, sightings);
        int playthroughs = 0;
        if (situations) {
            checkTraps(*situations);
        } else {
            Progress progress;
            playthroughs = playAtRandom(m_book, m_rules, seed, sightings, progress).value().count;
        }
        for (int node = 0; node < m_graph.size(); ++node) {
            if (sightings.wasReached(node)) {
                checkChoices(node, sightings, playthroughs);
            } else if (situations && m_fromStart[node] != StoryGraph::unreachable) {
                report(node, Severity::Warning, "unreachable",
                       Tr::tr("Conditions keep every reader from this passage."),
                       Tr::tr("Mend the choices on the way here that never open."));
            }
        }
    }

    /// No playthroughs means that every situation was searched.
    void checkChoices(int node, const Sightings& sightings, int playthroughs)
    {
        if (sightings.wasStuck(node)) {
            report(node, Severity::Error, "stuck",
                   Tr::tr("A reader can arrive here with every choice closed."),
                   Tr::tr("Add a choice without a condition, or loosen a condition."));
        }
        for (int index = 0; const Choice& choice : m_book.passages[node].choices) {
            if (sightings.wasOpen(node, index++)) {
                continue;
            }
            if (playthroughs == 0) {
                report(node, Severity::Warning, "never-open",
                       Tr::tr("The choice “%1” never opens, however a reader gets here.").arg(nameOf(choice)),
                       Tr::tr("Change its condition, or add the effects that it needs."));
            } else {
                report(node, Severity::Note, "never-seen-open",
                       Tr::tr("The choice “%2” did not open in %L1 random playthroughs. There are too many "
                              "ways here to try them all.")
                           .arg(playthroughs)
                           .arg(nameOf(choice)),
                       Tr::tr("Make sure that a reader can meet its condition."));
            }
        }
    }

    /// Loops that have a way out on the graph, but that conditions close behind a reader.
    void checkTraps(const Situations& situations)
    {
        const StoryGraph& graph = situations.graph;
        const StoryGraph::Groups groups = graph.groups();
        const auto leadsOut = [&](int from) {
            return std::ranges::any_of(graph.successors(from),
                                       [&](int to) { return groups.groupOf[to] != groups.groupOf[from]; });
        };
        std::vector<bool> isReported(m_toEnding.size());
        for (const Nodes& group : groups.members) {
            const int node = situations.passageOf[group.front()];
            if (graph.isLoop(group) && std::ranges::none_of(group, leadsOut) &&
                m_toEnding[node] != StoryGraph::unreachable && !isReported[node]) {
                isReported[node] = true;
                report(
                    node, Severity::Error, "trapped",
                    Tr::tr("A reader can be left going round from here, with every way out closed for good."),
                    Tr::tr("Add a way out without a condition, or loosen a condition."));
            }
        }
    }

    const Book& m_book;
    StoryGraph m_graph;
    Rules m_rules;
    std::vector<int> m_fromStart;
    std::vector<int> m_toEnding;
    QList<Problem> m_problems;
};

} // namespace

QList<Problem> checkBook(const Book& book, Seed seed)
{
    return Checker(book).run(seed);
}

} // namespace plotloom
