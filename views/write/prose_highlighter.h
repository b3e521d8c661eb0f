#pragma once

#include "views/write/dictionary.h"

#include <QSyntaxHighlighter>

namespace plotloom {

/// Shows emphasis, dims code and underlines misspelt words.
class ProseHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    /// Null for no spell checking.
    void setDictionary(const std::shared_ptr<const Dictionary>& dictionary);
    const Dictionary* dictionary() const { return m_dictionary.get(); }
    void setOwnWords(const QStringList& words);

    /// In one line of text. The names in links and the words of code do not count.
    QList<TextSpan> misspeltIn(const QString& line) const;

protected:
    void highlightBlock(const QString& line) override;

private:
    void merge(TextSpan span, const QTextCharFormat& added);

    std::shared_ptr<const Dictionary> m_dictionary;
    QStringList m_ownWords;
};

} // namespace plotloom
