#pragma once

#include <QVariant>

// What the studio keeps between runs. It is all in studio.ini, in the user's folder.

namespace plotloom {

/// What the user chooses. The studio reads these once, as it starts.
struct Preferences {
    enum class Theme { Desktop, Light, Dark };
    static constexpr int smallestText = 80;
    static constexpr int largestText = 200;

    Theme theme = Theme::Desktop;
    QString language;   ///< Such as "de". Empty for the desktop's.
    int textSize = 100; ///< In per cent.

    /// A value that makes no sense gives way to the default.
    static Preferences load();
    /// False if the file cannot be written.
    bool save() const;

    bool operator==(const Preferences&) const = default;
};

QString preferencesFile();

/// What the studio notes by itself, such as recent projects and the sizes of panes.
namespace memory {

/// It is off at first, so that a picture or a test neither depends on the user's habits nor changes them.
void setEnabled(bool isEnabled);

QVariant recall(const QString& key);
void keep(const QString& key, const QVariant& value);
/// With every key that starts with this one and a slash.
void forget(const QString& key);

} // namespace memory
} // namespace plotloom
