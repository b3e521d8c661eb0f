#pragma once

#include "model/core/result.h"
#include "model/core/settings.h"

#include <QSet>

#include <array>
#include <memory>

namespace plotloom {

/// The words by which numbered prose is read. resources/prose/phrases.txt holds the built-in ones.
class Phrasebook {
public:
    enum class List {
        Phrases,
        Verbs,
        Prepositions,
        Articles,
        Nouns,
        Conjunctions,
        Conditions,
        Units,
        NextPage,
        Endings,
        Beginnings,
        NamedSections,
        FrontMatter,
        BackMatter,
    };

    static const Phrasebook& builtIn();
    /// The built-in words, with those of the settings `phrases` and `phrase-file`.
    static Result<std::shared_ptr<const Phrasebook>> fromSettings(const Settings& settings);

    /// Adds entries in the layout of the built-in file. Those before any [list] are phrases.
    Result<void> add(const QString& text, const QString& path);

    /// `words` are as wordsOf() gives them, joined by spaces.
    bool has(List list, const QString& words) const { return m_lists[size_t(list)].contains(words); }
    const QSet<QString>& entries(List list) const { return m_lists[size_t(list)]; }

    /// The runs of letters, in lower case.
    static QStringList wordsOf(QStringView text);

private:
    std::array<QSet<QString>, size_t(List::BackMatter) + 1> m_lists;
};

} // namespace plotloom
