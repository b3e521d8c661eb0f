#pragma once

#include "model/core/result.h"

#include <QJsonObject>
#include <QVariantMap>

namespace plotloom {

/// Values by key. Those handed to a plugin are complete, typed and within range.
using Settings = QVariantMap;

/// One setting as a plugin's metadata describes it. Hosts build forms and parse `--set` from this.
struct SettingSpec {
    enum class Type { Integer, Number, Boolean, Choice, Text };

    QString key;
    QString label;
    QString help;
    Type type = Type::Text;
    QVariant defaultValue;
    double minimum = 0;
    double maximum = 0;
    QStringList choices;

    static Result<SettingSpec> fromJson(const QJsonObject& json);
    QJsonObject toJson() const;
};

/// Checks the given values, which may be text, and fills in the defaults of the rest.
Result<Settings> resolveSettings(const QList<SettingSpec>& specs, const Settings& given);

/// Translates a string from a plugin's metadata.
QString translatedMetadata(const QJsonValue& text);

} // namespace plotloom
