#include "model/mission/domain_outline.h"

#include "model/mission/yaml_tree.h"

#include <QRegularExpression>

namespace plotloom {
namespace {

std::optional<YamlNode> wellFormedMap(const QString& text)
{
    QList<DomainFault> faults;
    auto root = readYaml(text, faults);
    return root && root->kind == YamlNode::Kind::Map ? root : std::nullopt;
}

QList<YamlNode> namesIn(const YamlNode& section)
{
    return section.kind == YamlNode::Kind::Map ? section.keys : section.asList();
}

qsizetype indexOfSection(const YamlNode& root, const QString& key)
{
    const auto found = std::ranges::find(root.keys, key, &YamlNode::text);
    return found == root.keys.end() ? -1 : found - root.keys.begin();
}

struct NewPart {
    QString section;
    QString name;
    QStringList details; ///< Each is "key: value". Without any, the section is a list.

    QString inOneLine(bool isInMap) const { return isInMap ? name + ": {" + details.join(", ") + '}' : name; }

    QString inBlock(const QString& indent, bool isInMap) const
    {
        constexpr qsizetype mostInOneLine = 3;
        if (details.size() > mostInOneLine && isInMap) {
            return indent + name + ":\n" + indent + "  " + details.join('\n' + indent + "  ");
        }
        return indent + (isInMap ? "" : "- ") + inOneLine(isInMap);
    }
};

QString quotedForYaml(QString text)
{
    return '"' + text.replace('\\', "\\\\").replace('"', "\\\"") + '"';
}

NewPart newPart(DomainPart part, const YamlNode& root)
{
    const QList<YamlNode> events = namesIn(root["events"]);
    const QString firstEvent = events.isEmpty() ? "new-event" : events.first().text;
    const QString lastEvent = events.isEmpty() ? "new-event" : events.last().text;
    const auto named = [](const QString& name) { return "name: " + quotedForYaml(name); };
    const QList<NewPart> parts{
        {"tasks", "new-task", {named(Tr::tr("new task")), "plural: " + quotedForYaml(Tr::tr("new tasks"))}},
        {"levels", "new-level"},
        {"challenges", "new-challenge", {named(Tr::tr("new challenge")), "size: 2", "duration: 1"}},
        {"characters", "new-character", {named(Tr::tr("a stranger")), "is: []"}},
        {"places", "new-place", {named(Tr::tr("a new place")), "is: []"}},
        {"items", "new-item", {named(Tr::tr("a new item")), "is: []"}},
        {"start", "new-fact"},
        {"events",
         "new-event",
         {"tags: []", "roles: {who: character}", "needs: []", "effects: []", "duration: 1",
          "text: " + quotedForYaml(Tr::tr("You stop to talk with %1.").arg("{who}"))}},
        {"events",
         "new-encounter",
         {"tags: []", "needs: []", "effects: []",
          "leadsTo: " + quotedForYaml(namesIn(root["challenges"]).value(0).text),
          "times: " + QString(root["mission"]["challenges"].text.toInt() > 10 ? "100" : "10"),
          "text: " + quotedForYaml(Tr::tr("Next come %1.").arg("{tasks}"))}},
        {"required", lastEvent},
        {"goal", "new-fact"},
        {"grammar", "new-rule", {"wanted: " + quotedForYaml(firstEvent + " ... " + lastEvent), "weight: 1"}}};
    NewPart made = parts[int(part)];
    const QList<YamlNode> taken = namesIn(root[made.section]);
    for (int number = 2;
         part != DomainPart::Required && std::ranges::count(taken, made.name, &YamlNode::text) > 0;
         ++number) {
        made.name = parts[int(part)].name + '-' + QString::number(number);
    }
    return made;
}

qsizetype offsetOf(const QString& text, int line, int column = 1)
{
    qsizetype offset = 0;
    for (int passed = 1; passed < line && offset < text.size(); ++passed) {
        const qsizetype end = text.indexOf('\n', offset);
        offset = end < 0 ? text.size() : end + 1;
    }
    return std::min(offset + column - 1, text.size());
}

/// The end of the section's last line that is neither blank nor a comment at the margin.
qsizetype endOfSection(const QString& text, const YamlNode& root, qsizetype section)
{
    qsizetype end =
        section + 1 < root.keys.size() ? offsetOf(text, root.keys[section + 1].line) : text.size();
    while (end > 0) {
        const qsizetype start = text.lastIndexOf('\n', end - 1) + 1;
        const QStringView line = QStringView(text).sliced(start, end - start);
        if (start == 0 || (!line.trimmed().isEmpty() && !line.startsWith('#'))) {
            break;
        }
        end = start - 1;
    }
    return end;
}

DomainAddition inserted(QString text, qsizetype offset, const QString& addition, const QString& name)
{
    return {text.insert(offset, addition),
            offset + addition.indexOf(name, addition.startsWith("\n\n") ? addition.indexOf(':') : 0),
            name.size()};
}

/// The ways in which the part might be added, since a section can be laid out in several.
QList<DomainAddition> waysToAdd(const QString& text, const YamlNode& root, const NewPart& part)
{
    const qsizetype index = indexOfSection(root, part.section);
    const QString margin(root.keys.value(0).column - 1, ' ');
    if (index < 0) {
        const QString section =
            "\n\n" + margin + part.section + ":\n" + part.inBlock(margin + "  ", !part.details.isEmpty());
        return {inserted(text, endOfSection(text, root, root.keys.size() - 1), section, part.name)};
    }
    const YamlNode& section = root.items[index];
    const bool isMap =
        section.kind == YamlNode::Kind::Map || (section.isNothing() && !part.details.isEmpty());
    const qsizetype start = offsetOf(text, section.line, section.column);
    const qsizetype end = endOfSection(text, root, index);
    if (section.kind == YamlNode::Kind::Text) {
        static const QRegularExpression valueEnd(R"([ \t]+#|\n|$)");
        return {inserted(QString(text).insert(start, '['), text.indexOf(valueEnd, start) + 1,
                         ", " + part.name + ']', part.name)};
    }
    if (!section.isNothing() && QStringView(u"[{").contains(text[start])) {
        QList<DomainAddition> ways;
        constexpr qsizetype mostBracketsTried = 5;
        for (qsizetype close = end - 1; close > start && ways.size() < 2 * mostBracketsTried; --close) {
            if (text[close] == (isMap ? '}' : ']')) {
                ways += inserted(text, close, ", " + part.inOneLine(isMap), part.name);
                ways += inserted(text, close, (section.items.isEmpty() ? "" : " ") + part.inOneLine(isMap),
                                 part.name);
            }
        }
        return ways;
    }
    const QString indent = section.isNothing() ? margin + "  " : QString(section.column - 1, ' ');
    return {inserted(text, end, '\n' + part.inBlock(indent, isMap), part.name)};
}

} // namespace

std::optional<QList<DomainSection>> outlineOfDomain(const QString& text)
{
    const auto root = wellFormedMap(text);
    if (!root) {
        return std::nullopt;
    }
    const QList<std::pair<QString, QString>> titles{{"tasks", Tr::tr("Tasks")},
                                                    {"levels", Tr::tr("Levels")},
                                                    {"challenges", Tr::tr("Challenge shapes")},
                                                    {"mission", Tr::tr("Mission")},
                                                    {"characters", Tr::tr("Characters")},
                                                    {"places", Tr::tr("Places")},
                                                    {"items", Tr::tr("Items")},
                                                    {"start", Tr::tr("Facts at the start")},
                                                    {"events", Tr::tr("Story events")},
                                                    {"required", Tr::tr("Required events")},
                                                    {"goal", Tr::tr("Goal")},
                                                    {"grammar", Tr::tr("Grammar")}};
    QList<DomainSection> sections;
    for (const auto& [key, title] : titles) {
        const qsizetype index = indexOfSection(*root, key);
        DomainSection section{title, index < 0 ? 0 : root->keys[index].line};
        for (const YamlNode& name : namesIn((*root)[key])) {
            section.entries += DomainEntry{name.text, name.line, name.column};
        }
        sections += section;
    }
    return sections;
}

QStringList domainPartTitles()
{
    return {Tr::tr("Task"),
            Tr::tr("Level"),
            Tr::tr("Challenge shape"),
            Tr::tr("Character"),
            Tr::tr("Place"),
            Tr::tr("Item", "a thing in a game"),
            Tr::tr("Fact at the start"),
            Tr::tr("Story event"),
            Tr::tr("Story event that leads to a challenge"),
            Tr::tr("Required event"),
            Tr::tr("Goal"),
            Tr::tr("Wanted or unwanted pattern")};
}

Result<DomainAddition> withDomainPart(const QString& text, DomainPart part)
{
    const auto root = wellFormedMap(text);
    if (!root) {
        return failure("bad-domain", {}, Tr::tr("Nothing can be added while the text's layout is broken."),
                       Tr::tr("Correct the error that is listed first."));
    }
    const NewPart made = newPart(part, *root);
    for (const DomainAddition& way : waysToAdd(text, *root, made)) {
        const auto after = wellFormedMap(way.text);
        const QList<YamlNode> names = after ? namesIn((*after)[made.section]) : QList<YamlNode>();
        if (names.size() == namesIn((*root)[made.section]).size() + 1 && names.last().text == made.name) {
            return way;
        }
    }
    return failure("bad-domain", made.section,
                   Tr::tr("This section is laid out in a way that nothing can be added to."),
                   Tr::tr("Give each of its entries a line of its own, or type the new one."));
}

} // namespace plotloom
