#pragma once

#include "model/core/tr.h"

#include <QLocale>

namespace plotloom::test {

/// While it lasts, words and numbers are those of a locale such as "de".
class Language {
public:
    explicit Language(const QString& locale)
    {
        QLocale::setDefault(QLocale(locale));
        installTranslations(m_translators);
    }
    ~Language() { QLocale::setDefault(m_before); }
    Q_DISABLE_COPY_MOVE(Language)

private:
    QLocale m_before;
    QObject m_translators;
};

} // namespace plotloom::test
