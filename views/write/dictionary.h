#pragma once

#include "model/story/book.h"

#include <memory>

class Hunspell;

namespace plotloom {

/// In Book::metadata: the name of the dictionary that the author chose, or empty for no spell checking.
inline const QString dictionaryKey = "spelling-dictionary";
/// In Book::metadata: a list of the words that the author accepted.
inline const QString ownWordsKey = "spelling-words";

/// A hunspell dictionary. It may be loaded on one thread and then used on another.
class Dictionary {
public:
    /// Names such as "en_US", from DICPATH and the usual folders.
    static QStringList installed();
    /// The one that the author chose, else one for the book's language, else for the user's. Empty for none.
    static QString nameFor(const Book& book);

    /// Takes about a tenth of a second.
    explicit Dictionary(const QString& name);
    ~Dictionary();

    bool knows(const QString& word) const;
    QStringList suggestions(const QString& word) const;

private:
    std::string encoded(QString word) const;

    std::unique_ptr<Hunspell> m_hunspell;
    QByteArray m_encoding;
};

} // namespace plotloom
