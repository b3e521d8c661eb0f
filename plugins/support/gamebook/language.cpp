#include "plugins/support/gamebook/language.h"

#include <QRegularExpression>

namespace plotloom::gamebook {

bool isLanguageCode(const QString& text)
{
    static const QRegularExpression code(R"(\A[a-zA-Z]{2,3}(-[a-zA-Z0-9]{2,8})*\z)");
    return text.contains(code);
}

QString languageOf(const Book& book)
{
    if (QString imported = book.metadata["language"].toString(); isLanguageCode(imported)) {
        return imported;
    }
    constexpr qsizetype enoughText = 20'000;
    QString sample;
    for (qsizetype i = 0; i < book.passages.size() && sample.size() < enoughText; ++i) {
        sample += book.passages[i].text.left(enoughText) + ' ';
    }
    const auto count = [&sample](const QString& words) {
        return sample.count(QRegularExpression("\\b(?:" + words + ")\\b",
                                               QRegularExpression::CaseInsensitiveOption |
                                                   QRegularExpression::UseUnicodePropertiesOption));
    };
    const qsizetype english = count("the|and|you|of|to|is");
    const qsizetype german = count("der|das|und|ist|nicht|ein|eine|zu");
    const qsizetype french = count("les|et|vous|est|une|dans|pas|qui");
    if (english >= std::max(german, french)) {
        return "en";
    }
    return german > french ? "de" : "fr";
}

} // namespace plotloom::gamebook
