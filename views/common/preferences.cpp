#include "views/common/preferences.h"

#include "model/core/tr.h"
#include "model/extension/user_folder.h"

#include <QSettings>

namespace plotloom {
namespace {

/// In the order of Preferences::Theme.
const QStringList themeNames{"desktop", "light", "dark"};
bool isRemembering = false;

QSettings storedSettings()
{
    return {preferencesFile(), QSettings::IniFormat};
}

} // namespace

QString preferencesFile()
{
    return userFolder() + "/studio.ini";
}

Preferences Preferences::load()
{
    const QSettings settings = storedSettings();
    const auto word = [&](const char* key) { return settings.value(key).toString().trimmed().toLower(); };
    const int size = settings.value("textSize").toInt();
    return {.theme = Theme(std::max<qsizetype>(0, themeNames.indexOf(word("theme")))),
            .language = builtInLanguages().contains(word("language")) ? word("language") : QString(),
            .textSize = size >= smallestText && size <= largestText ? size : Preferences().textSize};
}

bool Preferences::save() const
{
    QSettings settings = storedSettings();
    settings.setValue("theme", themeNames.at(qsizetype(theme)));
    settings.setValue("language", language);
    settings.setValue("textSize", textSize);
    settings.sync();
    return settings.status() != QSettings::AccessError;
}

void memory::setEnabled(bool isEnabled)
{
    isRemembering = isEnabled;
}

QVariant memory::recall(const QString& key)
{
    return isRemembering ? storedSettings().value(key) : QVariant();
}

void memory::keep(const QString& key, const QVariant& value)
{
    // Writing waits for the disk.
    if (isRemembering && recall(key) != value) {
        storedSettings().setValue(key, value);
    }
}

void memory::forget(const QString& key)
{
    if (isRemembering) {
        storedSettings().remove(key);
    }
}

} // namespace plotloom
