#pragma once

#include <QCoreApplication>

namespace plotloom {

/// The translation context of all of Plotloom's text.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Plotloom)
};

/// Codes such as "de", in alphabetical order.
QStringList builtInLanguages();

/// Installs Plotloom's and Qt's own translations for the default locale, over English plural forms. They last
/// as long as their owner.
void installTranslations(QObject& owner);

} // namespace plotloom
