#include "model/prose/choice_label.h"
#include "model/prose/draft.h"
#include "model/prose/kept_emphasis.h"
#include "model/prose/phrasebook.h"
#include "model/prose/spans.h"
#include "model/story/links.h"
#include "model/story/tags.h"

#include <QRegularExpression>

namespace plotloom {
namespace {

using namespace prose;

/// A heading, or null for front matter, with the text and the references up to the next.
struct Section {
    const Mark* heading = nullptr;
    TextSpan body;
    QList<const Mark*> references;
};

bool saysOnlyItsName(const Draft& draft, const Mark& heading)
{
    static const QRegularExpression numbered(R"(^[^\pL\d]*+(\pL++[^\pL\d]*+)?\d++\pL?[^\pL\d]*+$)");
    const QString words = textAt(draft.text, heading.span).toString().simplified();
    static const QRegularExpression letters(R"(\pL(?:.*\pL)?)");
    const QString core = letters.match(words).captured();
    const bool isSpelled = namesTarget(core, heading.name) || namesTarget(core.section(' ', 1), heading.name);
    return words == heading.name || (isSpelled && heading.name.toInt() > 0 && !heading.isUnprinted) ||
           (numbered.match(words).hasMatch() && numbered.match(heading.name).hasMatch());
}

QList<Section> sectionsOf(const Draft& draft)
{
    QList<Section> sections(1);
    for (const Mark& mark : draft.marks) {
        if (!mark.isAccepted) {
            continue;
        }
        if (mark.kind == Mark::Kind::Heading) {
            sections.last().body = between(sections.last().body.start, mark.span.start);
            sections += {&mark, {saysOnlyItsName(draft, mark) ? mark.span.end() : mark.span.start}};
        } else if (!mark.name.isEmpty()) {
            sections.last().references += &mark;
        }
    }
    sections.last().body = between(sections.last().body.start, draft.text.size());
    return sections;
}

/// Takes what follows a note's start off the section, unless a reference there shows it to be story.
std::optional<TextSpan> splitOffNote(const Draft& draft, Section& section)
{
    const qsizetype storyEnd =
        (section.references.isEmpty() ? section.heading : section.references.last())->span.end();
    const auto start = std::ranges::lower_bound(draft.noteStarts, storyEnd);
    if (start == draft.noteStarts.end() || *start >= section.body.end()) {
        return std::nullopt;
    }
    const TextSpan note = between(*start, section.body.end());
    section.body.length -= note.length;
    return note;
}

Passage passageOf(const Draft& draft, const Section& section, const Phrasebook& phrasebook)
{
    QList<TextSpan> spans;
    for (const Mark* reference : section.references) {
        spans += reference->span;
    }
    const PassageText flowed = reflow(draft, section.body, spans);
    const PassageText marked = withEmphasis(flowed, draft, section.body);
    Passage passage{.text = marked.text};
    QHash<QString, qsizetype> choiceOf;
    for (qsizetype i = 0; i < spans.size(); ++i) {
        const QString& target = section.references[i]->name;
        if (!choiceOf.contains(target)) {
            choiceOf[target] = passage.choices.size();
            passage.choices += Choice{.target = target, .label = choiceLabel(flowed, i, target, phrasebook)};
        }
        if (marked.mentions[i].length > 0) {
            passage.choices[choiceOf[target]].mentions += marked.mentions[i];
        }
    }
    return passage;
}

/// Gives each name once, and never one that a later heading has a better right to.
class Namer {
public:
    explicit Namer(const QList<Section>& sections)
    {
        for (const Section& section : sections.sliced(1)) {
            m_uses[section.heading->name] = 0;
        }
    }

    QString take(const QString& heading)
    {
        const QString wanted = heading.isEmpty() ? QString("Untitled") : heading;
        if (++m_uses[wanted] == 1) {
            return wanted;
        }
        while (true) {
            const QString name = wanted + QString(" (%1)").arg(m_uses[wanted]);
            if (!m_uses.contains(name)) {
                m_uses[name] = 1;
                return name;
            }
            ++m_uses[wanted];
        }
    }

private:
    QHash<QString, int> m_uses;
};

QString noteText(const Draft& draft, TextSpan span)
{
    return withEmphasis(reflow(draft, span, {}), draft, span).text;
}

void addNote(Book& book, const QString& name, const QString& text, const QStringList& tags = {})
{
    if (text.isEmpty()) {
        return;
    }
    if (const auto same = std::ranges::find(book.notes, name, &Note::name); same != book.notes.end()) {
        same->text += "\n\n" + text;
    } else {
        book.notes += Note{.name = name, .text = text, .tags = tags};
    }
}

/// The different running headers and footers, each once.
QString runningText(const Draft& draft)
{
    QStringList lines;
    QSet<QStringList> seen{QStringList()};
    for (const TextSpan& piece : draft.furniture) {
        const QStringView line = textAt(draft.text, piece);
        if (const QStringList words = Phrasebook::wordsOf(line); !seen.contains(words)) {
            seen += words;
            lines += line.toString().simplified();
        }
    }
    return lines.join('\n');
}

QList<PassageId> startsOf(const Book& book, const Section& front, const QString& otherwise)
{
    const auto ids = book.idsByName();
    QList<PassageId> starts;
    for (const Mark* reference : front.references) {
        if (ids.contains(reference->name) && !starts.contains(ids[reference->name])) {
            starts += ids[reference->name];
        }
    }
    return starts.isEmpty() && !book.passages.isEmpty()
               ? QList{ids.value(otherwise, book.passages.first().id)}
               : starts;
}

void tagPassages(Book& book, const Phrasebook& phrasebook)
{
    QSet<PassageId> reached(book.starts.begin(), book.starts.end());
    for (Passage& passage : book.passages) {
        // A death may offer to begin again.
        bool leadsOn = false;
        for (const Choice& choice : std::as_const(passage.choices)) {
            leadsOn = leadsOn || !book.starts.contains(choice.to);
            reached += choice.to;
        }
        if (!leadsOn && readsAsEnding(passage.text, phrasebook)) {
            passage.tags += endingTag;
        }
    }
    // A section that nothing leads to is mostly the answer to a puzzle, which renumbering would break.
    for (Passage& passage : book.passages) {
        if (!reached.contains(passage.id) && passage.name.toInt() > 0) {
            passage.tags += pinnedTag;
        }
    }
}

} // namespace

Book buildBook(const Draft& draft)
{
    const Phrasebook& phrasebook = draft.phrasebook ? *draft.phrasebook : Phrasebook::builtIn();
    const QList<Section> sections = sectionsOf(draft);
    Book book{.name = draft.title};
    addNote(book, Tr::tr("Front matter"), noteText(draft, sections.first().body));
    Namer namer(sections);
    for (Section section : sections.sliced(1)) {
        if (const auto note = splitOffNote(draft, section)) {
            addNote(book, Tr::tr("Back matter"), noteText(draft, *note), {backMatterTag});
        }
        Passage passage = passageOf(draft, section, phrasebook);
        passage.name = namer.take(section.heading->name);
        book.add(std::move(passage));
    }
    addNote(book, Tr::tr("Headers and footers"), runningText(draft));
    book.resolveChoices();
    book.starts = startsOf(book, sections.first(), draft.start);
    tagPassages(book, phrasebook);
    return book;
}

} // namespace plotloom
