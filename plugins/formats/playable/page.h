#pragma once

#include <QJsonObject>

namespace plotloom::playable {

/// The whole HTML file, from an Edition of resources/playable/reading.js that lacks only its words.
QByteArray pageOf(const QString& title, const QString& storyLanguage, QJsonObject edition);

} // namespace plotloom::playable
