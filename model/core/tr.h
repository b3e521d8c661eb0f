#pragma once

#include <QCoreApplication>

namespace plotloom {

/// The translation context of all of Plotloom's text.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Plotloom)
};

/// Codes such as "de", in alphabetical order.
QStringList builtInLanguages();

/// For words that go into a book, and so must not follow the user's language. English for a language that is
/// not built in. The source is one that is marked for translation.
QString inLanguage(const QString& code, const char* source);
/// For a name that Plotloom gave, perhaps while it spoke another language.
bool isInAnyLanguage(const QString& text, const char* source);

/// Installs Plotloom's and Qt's own translations for the default locale, over English plural forms. They last
/// as long as their owner.
void installTranslations(QObject& owner);

} // namespace plotloom
