#include "model/prose/phrasebook.h"

#include "model/core/limits.h"
#include "model/core/source_file.h"

#include <QRegularExpression>

namespace plotloom {
namespace {

Result<void> addFile(Phrasebook& phrasebook, const QString& path)
{
    return readSourceFile(path, limits::mebibyte).and_then(decodeText).and_then([&](const QString& text) {
        return phrasebook.add(text, path);
    });
}

} // namespace

const Phrasebook& Phrasebook::builtIn()
{
    static const Phrasebook phrasebook = [] {
        Phrasebook loaded;
        if (const auto added = addFile(loaded, ":/prose/phrases.txt"); !added) {
            qFatal("%s", qUtf8Printable(added.error().toText()));
        }
        return loaded;
    }();
    return phrasebook;
}

Result<std::shared_ptr<const Phrasebook>> Phrasebook::fromSettings(const Settings& settings)
{
    auto phrasebook = std::make_shared<Phrasebook>(builtIn());
    const QString file = settings.value("phrase-file").toString();
    return phrasebook->add(settings.value("phrases").toString(), "phrases")
        .and_then([&] { return file.isEmpty() ? Result<void>() : addFile(*phrasebook, file); })
        .map([&] { return std::shared_ptr<const Phrasebook>(phrasebook); });
}

Result<void> Phrasebook::add(const QString& text, const QString& path)
{
    // In the order of List.
    static const QStringList listNames{"phrases",      "verbs",        "prepositions", "articles",
                                       "nouns",        "conjunctions", "conditions",   "units",
                                       "next page",    "endings",      "beginnings",   "named sections",
                                       "front matter", "back matter"};
    static const QRegularExpression separator("[,;]");
    qsizetype list = 0;
    qsizetype number = 0;
    for (const QString& untrimmed : text.split('\n')) {
        const QString line = untrimmed.trimmed();
        ++number;
        if (line.startsWith('[')) {
            list = listNames.indexOf(wordsOf(line).join(' '));
            if (list < 0) {
                return failure("bad-phrases", placeOf(path, number),
                               Tr::tr("There is no list named %1.").arg(excerpt(line)),
                               Tr::tr("Give one of: %1.").arg(listNames.join(", ")));
            }
        } else if (!line.startsWith('#')) {
            for (const QString& entry : line.split(separator)) {
                m_lists[list] += wordsOf(entry).join(' ');
            }
            m_lists[list].remove({});
        }
    }
    return {};
}

QStringList Phrasebook::wordsOf(QStringView text)
{
    QStringList words;
    qsizetype start = 0;
    for (qsizetype i = 0; i <= text.size(); ++i) {
        if (i == text.size() || !text[i].isLetter()) {
            if (i > start) {
                words += text.sliced(start, i - start).toString().toLower();
            }
            start = i + 1;
        }
    }
    return words;
}

} // namespace plotloom
