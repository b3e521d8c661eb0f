#include "model/drama/play_graph.h"
#include "model/drama/portable_model.h"
#include "model/drama/story_data.h"
#include "model/extension/book_format.h"
#include "model/story/rules.h"
#include "plugins/formats/playable/compiled_book.h"
#include "plugins/formats/playable/page.h"
#include "plugins/support/gamebook/language.h"

#include <QJsonArray>
#include <QLocale>

namespace plotloom::playable {
namespace {

QJsonArray ratingButtons(Scale scale)
{
    QJsonArray buttons;
    for (const double rating : ratingsOn(scale)) {
        buttons += QJsonObject{{"value", rating}, {"label", QLocale().toString(rating, 'g', 4)}};
    }
    return buttons;
}

Diagnostics whatDoesNotPlay(const Book& book)
{
    QStringList withMistakes;
    for (const Rules rules(book); const Rules::Mistake& mistake : rules.mistakes()) {
        withMistakes += book.passages[mistake.node].name;
    }
    withMistakes.removeDuplicates();
    QStringList withBrokenLinks;
    for (const Passage& passage : book.passages) {
        if (std::ranges::any_of(passage.choices,
                                [&](const Choice& choice) { return !book.find(choice.to); })) {
            withBrokenLinks += passage.name;
        }
    }
    Diagnostics losses;
    if (!withMistakes.isEmpty()) {
        losses += warning("bad-code", listSome(withMistakes),
                          Tr::tr("Conditions and effects with mistakes are left out of the page."),
                          Tr::tr("Check the book and correct them."));
    }
    if (!withBrokenLinks.isEmpty()) {
        losses += warning("broken-link", listSome(withBrokenLinks),
                          Tr::tr("Links that lead nowhere are left out of the page."),
                          Tr::tr("Check the book and correct them."));
    }
    return losses;
}

} // namespace

class PlayablePlugin : public QObject, public BookFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_BOOK_FORMAT_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::BookFormat)

public:
    Result<ExportedBook> write(const Book& book, const Settings& settings) const override
    {
        if (std::ranges::none_of(book.starts, [&](PassageId start) { return book.find(start) != nullptr; })) {
            return failure("no-start", book.name, Tr::tr("The book has no passage to start on."),
                           Tr::tr("Mark one as a start."));
        }
        Diagnostics losses = whatDoesNotPlay(book);
        const QJsonObject model = settings[portableModelSetting].toJsonObject();
        const Scale scale =
            model.isEmpty() ? usualRatingScale : Scale{model["low"].toDouble(), model["high"].toDouble()};
        const QJsonObject options{{"objective", settings["objective"].toString()},
                                  {"mode", settings["guide"].toBool() ? "guide" : "choose"}};
        QJsonObject edition{{"book", compiledBook(book, settings["variables"].toBool())},
                            {"options", options},
                            {"ratings", ratingButtons(scale)}};
        if (!model.isEmpty() && PlayGraph(book, {}).options({}).empty()) {
            losses +=
                warning("not-personalised", book.name,
                        Tr::tr("No story of this book reaches an ending, so the model has none to choose "
                               "and readers make every choice themselves."),
                        Tr::tr("Check the book’s links, conditions and tags."));
        } else if (!model.isEmpty()) {
            edition["model"] = model;
        }
        return ExportedBook{pageOf(book.name, gamebook::languageOf(book), edition), losses};
    }
};

} // namespace plotloom::playable

#include "playable_plugin.moc"
