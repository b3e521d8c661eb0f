#include "tests/benchmarks/large_book.h"

#include "model/core/random.h"
#include "model/story/links.h"
#include "model/story/story_graph.h"

namespace plotloom::test {
namespace {

constexpr int nearby = 12;

StoryGraph::Links storyLikeLinks(int passages, int wanted, Random& random)
{
    StoryGraph::Links links(size_t(passages), StoryGraph::Nodes{});
    int count = 0;
    const auto link = [&](int from, int to) {
        const bool isEnding = from % 25 == 24 || from == passages - 1;
        if (from < 0 || to < 0 || to >= passages || from == to || isEnding ||
            std::ranges::count(links[from], to) > 0) {
            return false;
        }
        links[from].push_back(to);
        ++count;
        return true;
    };
    for (int to = 1; to < passages; ++to) {
        while (!link(to - 1 - random.below(nearby), to)) {
        }
    }
    for (int from = 0; from < passages; ++from) {
        if (links[from].empty()) {
            link(from, std::min(from + 1 + random.below(nearby), passages - 1));
        }
    }
    for (qsizetype tries = 0; count < wanted && tries < 100LL * wanted; ++tries) {
        const int from = random.below(passages);
        const double kind = random.uniform();
        const int reach = kind < 0.04 ? 500 : nearby;
        link(from, kind > 0.92 ? from - 1 - random.below(100) : from + 1 + random.below(reach));
    }
    return links;
}

QString prose(Random& random)
{
    static const QStringList words =
        QString("the a you and of under beyond cold narrow old quiet lantern river gate stair harbour letter "
                "stranger rope door bell climb follow wait listen carry open remember slowly again")
            .split(' ');
    QStringList sentences;
    while (sentences.size() < 6) {
        QStringList sentence;
        for (int left = 6 + random.below(7); left > 0; --left) {
            sentence += random.pick(words);
        }
        sentence.first()[0] = sentence.first()[0].toUpper();
        sentences += sentence.join(' ') + '.';
    }
    return sentences.join(' ');
}

} // namespace

Book largeBook(int passages, int links)
{
    Random random(1);
    const auto nameOf = [](int node) { return QString("Passage %1").arg(node + 1); };
    Book book{.id = newId<BookId>(), .name = "Large book"};
    for (int node = 0; const StoryGraph::Nodes& targets : storyLikeLinks(passages, links, random)) {
        Passage passage{.name = nameOf(node),
                        .text = prose(random) + '\n',
                        .chapter = QString("Chapter %1").arg(node / 100 + 1)};
        for (const int target : targets) {
            passage.text += '\n' + linkMarkup("Go on", nameOf(target));
        }
        passage.choices = choicesFromLinks(passage.text);
        if (passage.isEnding()) {
            passage.tags += endingTag;
        }
        book.add(passage);
        ++node;
    }
    book.starts = {book.passages.constFirst().id};
    book.resolveChoices();
    return book;
}

} // namespace plotloom::test
