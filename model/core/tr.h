#pragma once

#include <QCoreApplication>

namespace plotloom {

/// The translation context of all of Plotloom's text.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Plotloom)
};

/// Installs the built-in translation for the user's language, over English plural forms.
void installTranslations(QCoreApplication& application);

} // namespace plotloom
