#include "model/core/tr.h"

#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <algorithm>
#include <map>

namespace plotloom {

QStringList builtInLanguages()
{
    QStringList codes;
    for (const QFileInfo& file : QDir(":/translations").entryInfoList(QDir::Files, QDir::Name)) {
        codes += file.baseName().section('_', 1);
    }
    return codes;
}

QString inLanguage(const QString& code, const char* source)
{
    static const auto translators = [] {
        std::map<QString, QTranslator> all;
        for (const QString& language : builtInLanguages()) {
            std::ignore = all[language].load(":/translations/plotloom_" + language);
        }
        return all;
    }();
    const auto found = translators.find(code.section('-', 0, 0).toLower());
    const QString text = found == translators.end() ? QString() : found->second.translate("Plotloom", source);
    return text.isEmpty() ? QString::fromUtf8(source) : text;
}

bool isInAnyLanguage(const QString& text, const char* source)
{
    return std::ranges::any_of(builtInLanguages(),
                               [&](const QString& code) { return inLanguage(code, source) == text; });
}

void installTranslations(QObject& owner)
{
    const auto install = [&owner](const QLocale& locale, const QString& name, const QString& folder) {
        auto* translator = new QTranslator(&owner);
        const bool isFound = translator->load(locale, name, "_", folder);
        return isFound && QCoreApplication::installTranslator(translator) ? translator->language()
                                                                          : QString();
    };
    install(QLocale(QLocale::English), "plotloom", ":/translations");
    // Qt has more languages than Plotloom, and its buttons should speak the same as the text around them.
    if (const QString language = install(QLocale(), "plotloom", ":/translations"); !language.isEmpty()) {
        install(QLocale(language), "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
}

} // namespace plotloom
