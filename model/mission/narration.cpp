#include "model/mission/narration.h"

#include "model/core/tr.h"
#include "model/mission/performance_text.h"

#include <QRegularExpression>

namespace plotloom {
namespace {

/// Such as "knots, buoys and bearings".
QString kindsIn(const Challenge& challenge, const Domain& domain)
{
    QStringList kinds;
    for (const int task : challenge.tasks) {
        kinds += domain.tasks[task].plural;
    }
    kinds.removeDuplicates();
    const QString last = kinds.takeLast();
    // Part of the story, so it does not follow the user's language. A domain can word it by `mixed`.
    return kinds.isEmpty() ? last : kinds.join(", ") + " and " + last;
}

QMap<QString, QString> blanksFrom(const Challenge& challenge, const Domain& domain)
{
    const auto countOf = [&](int task) { return std::ranges::count(challenge.tasks, task); };
    const int commonest = std::ranges::max(challenge.tasks, {}, countOf);
    const ChallengeShape& shape = domain.shapes[challenge.shape];
    const bool prevails = countOf(commonest) > 1 && 2 * countOf(commonest) >= std::ssize(challenge.tasks);
    const TaskType& task = domain.tasks[commonest];
    const QString oneWord = prevails ? task.plural : shape.mixed;
    return {{"task", task.name},
            {"tasks", shape.mixed.isEmpty() ? kindsIn(challenge, domain) : oneWord},
            {"level", domain.levels[challenge.level]}};
}

} // namespace

QString narrate(const MissionEvent& event, const Domain& domain, const Challenge* next)
{
    // The first group is there if the blank starts a sentence.
    static const QRegularExpression blank(R"(((?:^|[.!?][”"]?\s+)[“"]?|“)?\{([\w-]+)\})",
                                          QRegularExpression::UseUnicodePropertiesOption);
    const StoryEventType* type = domain.event(event.type);
    if (!type) {
        return event.text;
    }
    QMap<QString, QString> names = next ? blanksFrom(*next, domain) : QMap<QString, QString>();
    for (const auto& [role, id] : event.roles.asKeyValueRange()) {
        const Entity* entity = domain.entity(id);
        names[role] = entity ? entity->name : id;
    }
    const QString source = type->texts.value(event.wording, type->texts.value(0));
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : blank.globalMatch(source)) {
        const QString name = names.value(match.captured(2), QStringLiteral("…"));
        text += source.sliced(done, match.capturedStart(2) - 1 - done);
        text += match.hasCaptured(1) ? name.left(1).toUpper() + name.mid(1) : name;
        done = match.capturedEnd();
    }
    return text + source.sliced(done);
}

QStringList blanksOf(const QString& text)
{
    static const QRegularExpression braces(R"(\{([^{}]*)\})");
    QStringList names;
    for (const QRegularExpressionMatch& match : braces.globalMatch(text)) {
        names += match.captured(1);
    }
    return names;
}

QString describe(const Challenge& challenge, const Domain& domain)
{
    QStringList parts;
    for (auto task = challenge.tasks.begin(); task != challenge.tasks.end(); ++task) {
        if (std::ranges::find(challenge.tasks, *task) == task) {
            const auto count = std::ranges::count(challenge.tasks, *task);
            const TaskType& type = domain.tasks[*task];
            // A name without a plural, such as an id, would not read well after a number.
            if (type.plural == type.name) {
                parts += count == 1 ? type.name : type.name + " ×" + QString::number(count);
            } else {
                parts += QString::number(count) + ' ' + (count == 1 ? type.name : type.plural);
            }
        }
    }
    return parts.join(parts.filter(",").isEmpty() ? ", " : "; ");
}

QString challengeHeading(const Challenge& challenge, int number, const Domain& domain)
{
    const QString name = domain.shapes[challenge.shape].name + ' ' + QString::number(number);
    return domain.levels.size() > 1 ? name + " (" + domain.levels[challenge.level] + ')' : name;
}

QString describe(const Outlook& outlook, Scale scale)
{
    const QString forecast = performanceText(outlook.predicted, scale);
    return outlook.target
               ? Tr::tr("Target %1, forecast %2.").arg(performanceText(*outlook.target, scale), forecast)
               : Tr::tr("Forecast %1.").arg(forecast);
}

QString summarise(const MissionEvent& event, int number, const Domain& domain)
{
    const QString line = challengeHeading(*event.challenge, number, domain) + ": " + event.text + ". " +
                         describe(event.outlook(), domain.performance);
    return event.result
               ? line + ' ' + Tr::tr("Scored %1.").arg(performanceText(*event.result, domain.performance))
               : line;
}

} // namespace plotloom
