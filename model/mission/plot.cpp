#include "model/mission/plot.h"

#include <QRegularExpression>

namespace plotloom {

Plot unfoldPlot(const Domain& domain, const std::vector<double>& keys)
{
    using Stage = StoryEventType::Stage;
    Plot plot;
    Facts facts;
    std::vector<const StoryEventType*> fresh;
    std::vector<const StoryEventType*> repeats;
    for (size_t slot = 0; slot < keys.size(); ++slot) {
        const Stage later = slot + 1 == keys.size() ? Stage::Closing : Stage::Between;
        const Stage stage = slot == 0 ? Stage::Opening : later;
        fresh.clear();
        repeats.clear();
        for (const StoryEventType& event : domain.events) {
            if (event.stage == stage && event.condition.unmetIn(facts) == 0) {
                (std::ranges::count(plot.events, &event) == 0 ? fresh : repeats).push_back(&event);
            }
        }
        plot.flaws += fresh.empty() ? 1 : 0;
        const auto& options = fresh.empty() ? repeats : fresh;
        const StoryEventType* event =
            options.empty() ? nullptr : options[size_t(keys[slot] * double(options.size()))];
        if (event) {
            facts = (facts & ~event->removes) | event->adds;
        }
        plot.events.push_back(event);
    }
    plot.reachesGoal = domain.goal.unmetIn(facts) == 0;
    plot.flaws += int(domain.goal.unmetIn(facts));
    return plot;
}

Cast drawCast(const Domain& domain, Random& random)
{
    Cast cast;
    for (const auto& [role, candidates] : domain.roles.asKeyValueRange()) {
        cast[role] = random.pick(candidates);
    }
    return cast;
}

QString narrate(const StoryEventType& event, const Domain& domain, Cast cast, const Challenge& next)
{
    static const QRegularExpression placeholder(R"(((?:^|[.!?]”? )“?)?\{(\w+)\})");
    const int commonest = *std::ranges::max_element(
        next.tasks, {}, [&](int task) { return std::ranges::count(next.tasks, task); });
    cast["foes"] = domain.tasks[commonest].plural;

    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(event.text)) {
        const QString name = cast.value(match.captured(2));
        const bool startsSentence = match.hasCaptured(1);
        text += event.text.sliced(done, match.capturedStart(2) - 1 - done);
        text += startsSentence ? name.left(1).toUpper() + name.mid(1) : name;
        done = match.capturedEnd();
    }
    return text + event.text.sliced(done);
}

QString describe(const Challenge& challenge, const Domain& domain)
{
    QStringList parts;
    for (auto task = challenge.tasks.begin(); task != challenge.tasks.end(); ++task) {
        if (std::ranges::find(challenge.tasks, *task) == task) {
            const auto count = std::ranges::count(challenge.tasks, *task);
            const TaskType& type = domain.tasks[*task];
            parts += QString::number(count) + ' ' + (count == 1 ? type.name : type.plural);
        }
    }
    return parts.join(", ");
}

QString summarise(const MissionEvent& event, int number, const Domain& domain)
{
    return Tr::tr("%1 %2 (%3): %4. Target %5, predicted %6.")
        .arg(domain.challenge.name, QString::number(number), domain.levels[event.challenge->level],
             event.text, twoDecimals(event.target), twoDecimals(event.predicted));
}

} // namespace plotloom
