#include "app/cli/command.h"
#include "app/cli/story_options.h"
#include "model/core/limits.h"
#include "model/drama/reading_notes.h"
#include "model/drama/told_text.h"
#include "model/project/data/data_import.h"
#include "model/project/overview.h"
#include "model/project/stories/storytelling.h"

namespace plotloom::cli {
namespace {

Result<Storyteller> openStoryteller(const Call& call, const Project& project, bool needsModel)
{
    StoryOptions options = storyOptionsOf(call);
    options.needsModel = needsModel;
    auto teller = Storyteller::open(project, call.registry(), options);
    if (teller) {
        call.report(teller->warnings());
    }
    return teller;
}

void printPassage(const Call& call, const Book& book, const Passage& passage)
{
    call.print();
    call.print(passage.name);
    call.printProse(toldProse(book, passage), 2);
}

void printStory(const Call& call, const QString& player, const Book& book, const Story& story)
{
    call.print(Tr::tr("%1, as told to %2 (predicted rating %3)")
                   .arg(book.name, player, twoDecimals(story.predicted)));
    for (const PassageId passage : story.path) {
        printPassage(call, book, *book.find(passage));
    }
    call.print();
}

QJsonObject toJson(const QString& player, const Book& book, const Story& story,
                   std::optional<double> deviation)
{
    QJsonArray path;
    for (const PassageId passage : story.path) {
        path += book.nameOf(passage);
    }
    return {{"player", player},
            {"book", book.name},
            {"path", path},
            {"predicted", story.predicted},
            {"deviation", deviation ? QJsonValue(*deviation) : QJsonValue()}};
}

Result<void> tellStories(const Call& call)
{
    const auto project = call.project();
    const auto teller =
        project.and_then([&](const Project& opened) { return openStoryteller(call, opened, true); });
    if (!teller) {
        return failure(teller);
    }
    call.report(unknownPlayerNotes(*project, PluginKind::Stories, call.texts("--player")));
    const int count = int(call.number("--count", 1));
    QJsonArray json;
    for (const QString& player : call.texts("--player")) {
        const QList<Story> stories = teller->bestStories(player, count);
        if (stories.first().isRead) {
            call.report({warning("all-read", player,
                                 Tr::tr("This player has read every story, so these are repeats."))});
        } else if (stories.size() < count) {
            call.report(
                {warning("few-unread", player,
                         Tr::tr("Only %n unread story(s) could be found.", nullptr, int(stories.size())))});
        }
        const PlayerState taste = teller->manager().predictor().foldIn(teller->historyOf(player).ratings);
        for (const Story& story : stories) {
            if (call.has("--json")) {
                json += toJson(player, teller->book(story.book), story,
                               teller->manager().assess(taste, story).deviation);
            } else {
                printStory(call, player, teller->book(story.book), story);
            }
        }
    }
    if (call.has("--json")) {
        call.print(json);
    }
    return {};
}

/// Asks until the answer is on the scale. An empty line or the end of the input gives no rating.
std::optional<double> askRating(const Call& call, Scale scale)
{
    const QString prompt = Tr::tr("Rate the story so far from %1 to %2, or press Enter to go on:")
                               .arg(scale.low)
                               .arg(scale.high);
    while (true) {
        const QString answer = call.ask(prompt).value_or(QString());
        if (answer.isEmpty()) {
            return std::nullopt;
        }
        bool isNumber = false;
        const double rating = QString(answer).replace(QLocale().decimalPoint(), ".").toDouble(&isNumber);
        if (isNumber && rating >= scale.low && rating <= scale.high) {
            return rating;
        }
        call.print(Tr::tr("“%1” is not a number from %2 to %3.")
                       .arg(excerpt(answer), QString::number(scale.low), QString::number(scale.high)));
    }
}

/// Lists the branches and asks until one is named. An empty answer leaves it to the manager.
std::optional<PassageId> askBranch(const Call& call, const QList<ReadingNotes::Option>& options,
                                   bool isRanked)
{
    for (int number = 1; const ReadingNotes::Option& option : options) {
        const QString entry =
            QString("  %1. %2").arg(QString::number(number++), option.label + option.remarks);
        call.print(isRanked ? Tr::tr("%1 (predicted rating %2)").arg(entry, twoDecimals(option.story.value))
                            : entry);
    }
    const QString prompt = isRanked ? Tr::tr("Give a number, or press Enter for the first:")
                                    : Tr::tr("Give a number, or press Enter for any:");
    while (true) {
        const QString answer = call.ask(prompt).value_or(QString());
        if (answer.isEmpty()) {
            return std::nullopt;
        }
        if (const int number = answer.toInt(); number >= 1 && number <= options.size()) {
            return options[number - 1].passage;
        }
        call.print(Tr::tr("“%1” is not one of the choices 1 to %2.")
                       .arg(excerpt(answer), QString::number(options.size())));
    }
}

const QStringList steeringNames{"choose", "guide", "random"}; // In the order of Steering.

Result<void> readStory(const Call& call)
{
    const auto teller = call.project().and_then(
        [&](const Project& project) { return openStoryteller(call, project, false); });
    if (!teller) {
        return failure(teller);
    }
    const auto steering = Steering(std::max<qsizetype>(0, steeringNames.indexOf(call.text("--mode"))));
    Reading reading = teller->startReading(teller->historyOf(call.text("--player")), steering, call.seed());
    if (!reading.isPersonalised()) {
        call.report({{Severity::Note,
                      "not-personalised",
                      {},
                      Tr::tr("Nothing is personalised yet: the project has no story model."),
                      Tr::tr("Once ratings are stored with --keep, run “plotloom train PROJECT stories”.")}});
    }
    call.print(reading.book().name);
    while (!reading.isFinished()) {
        printPassage(call, reading.book(), reading.passage());
        call.print();
        if (const auto rating = askRating(call, reading.scale())) {
            reading.rate(*rating);
        }
        const auto options =
            steering == Steering::Guide ? ReadingNotes::of(reading).ahead : QList<ReadingNotes::Option>();
        if (const auto next =
                options.size() > 1 ? askBranch(call, options, reading.isPersonalised()) : std::nullopt) {
            reading.take(*next);
        } else {
            reading.advance();
        }
    }
    if (reading.newRatings().isEmpty()) {
        return {};
    }
    if (!call.has("--keep")) {
        call.report({{Severity::Note, "not-kept", {}, Tr::tr("Ratings are only stored with --keep.")}});
        return {};
    }
    return call.change(Call::IfMissing::Fail, [&](const Project& project) {
        return recordRatings(project, call.text("--player"), reading.newRatings());
    });
}

} // namespace

QList<Command> storyCommands()
{
    const QList<Parameter> shared = storyParameters() + QList{modelParameter(), seedParameter()};
    const QList<Parameter> telling{projectParameter(), playersParameter(),
                                   wholeNumber("--count",
                                               Tr::tr("How many stories for each player (default 1)"), 1,
                                               limits::storiesAtOnce),
                                   jsonParameter()};
    const QList<Parameter> reading{
        projectParameter(),
        {.names = "--player", .help = Tr::tr("Who is reading"), .isRequired = true},
        {.names = "--mode",
         .help = Tr::tr("Who picks the branches: the manager (default), you from its ranking, or chance"),
         .choices = steeringNames},
        {"--keep", Tr::tr("Store the ratings in the project"), Parameter::Type::Flag}};
    return {{"story", Tr::tr("Print each player's best unread stories"), telling + shared, tellStories},
            {"read", Tr::tr("Be told a story one plot point at a time, rating as you go"), reading + shared,
             readStory}};
}

} // namespace plotloom::cli
