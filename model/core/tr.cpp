#include "model/core/tr.h"

#include <QLocale>
#include <QTranslator>

namespace plotloom {

void installTranslations(QCoreApplication& application)
{
    for (const QLocale& locale : {QLocale(QLocale::English), QLocale()}) {
        auto* translator = new QTranslator(&application);
        if (translator->load(locale, "plotloom", "_", ":/translations")) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

} // namespace plotloom
