#include "model/core/settings.h"

#include <QJsonArray>

namespace plotloom {
namespace {

using Type = SettingSpec::Type;

/// In the order of Type.
const QStringList typeNames{"integer", "number", "boolean", "choice", "text"};

bool isNumeric(const SettingSpec& spec)
{
    return spec.type == Type::Integer || spec.type == Type::Number;
}

QString expectation(const SettingSpec& spec)
{
    if (isNumeric(spec)) {
        const QString range = spec.type == Type::Integer ? Tr::tr("Give a whole number from %1 to %2.")
                                                         : Tr::tr("Give a number from %1 to %2.");
        return range.arg(spec.minimum, 0, 'g', 12).arg(spec.maximum, 0, 'g', 12);
    }
    return Tr::tr("Give one of: %1.")
        .arg(spec.type == Type::Boolean ? "true, false" : spec.choices.join(", "));
}

/// Invalid where the value does not suit the setting.
QVariant convert(const SettingSpec& spec, const QVariant& value)
{
    const QString text = value.toString().trimmed();
    if (isNumeric(spec)) {
        bool isNumber = false;
        const double number = text.toDouble(&isNumber);
        const bool fits = isNumber && number >= spec.minimum && number <= spec.maximum;
        if (spec.type == Type::Integer) {
            return fits && number == std::trunc(number) ? QVariant(int(number)) : QVariant();
        }
        return fits ? QVariant(number) : QVariant();
    }
    if (spec.type == Type::Boolean) {
        const QStringList words{"false", "true", "no", "yes", "off", "on", "0", "1"};
        const qsizetype word = words.indexOf(text.toLower());
        return word < 0 ? QVariant() : QVariant(word % 2 == 1);
    }
    return spec.type == Type::Text || spec.choices.contains(text) ? QVariant(text) : QVariant();
}

} // namespace

QString translatedMetadata(const QJsonValue& text)
{
    return QCoreApplication::translate("Plotloom", text.toString().toUtf8().constData());
}

Result<SettingSpec> SettingSpec::fromJson(const QJsonObject& json)
{
    const qsizetype type = typeNames.indexOf(json["type"].toString());
    SettingSpec spec{.key = json["key"].toString(),
                     .label = translatedMetadata(json["label"]),
                     .help = translatedMetadata(json["help"]),
                     .type = Type(std::max(type, qsizetype(0))),
                     .minimum = json["minimum"].toDouble(),
                     .maximum = json["maximum"].toDouble(),
                     .choices = json["choices"].toVariant().toStringList()};
    spec.defaultValue = convert(spec, json["default"].toVariant());
    if (spec.key.isEmpty() || type < 0 || !spec.defaultValue.isValid()) {
        return failure("bad-metadata", spec.key,
                       Tr::tr("A setting needs a key, a known type and a default within its range."));
    }
    return spec;
}

QJsonObject SettingSpec::toJson() const
{
    QJsonObject json{{"key", key},
                     {"label", label},
                     {"help", help},
                     {"type", typeNames[int(type)]},
                     {"default", QJsonValue::fromVariant(defaultValue)}};
    if (isNumeric(*this)) {
        json["minimum"] = minimum;
        json["maximum"] = maximum;
    } else if (type == Type::Choice) {
        json["choices"] = QJsonArray::fromStringList(choices);
    }
    return json;
}

Result<Settings> resolveSettings(const QList<SettingSpec>& specs, const Settings& given)
{
    Settings settings;
    for (const SettingSpec& spec : specs) {
        const QVariant value = given.value(spec.key, spec.defaultValue);
        settings[spec.key] = convert(spec, value);
        if (!settings[spec.key].isValid()) {
            return failure("bad-setting", spec.key,
                           Tr::tr("This setting cannot be “%1”.").arg(excerpt(value.toString())),
                           expectation(spec));
        }
    }
    for (const QString& key : given.keys()) {
        if (!settings.contains(key)) {
            return failure("bad-setting", key, Tr::tr("There is no such setting."),
                           settings.isEmpty() ? Tr::tr("Leave it out, since this takes no settings.")
                                              : Tr::tr("Give one of: %1.").arg(settings.keys().join(", ")));
        }
    }
    return settings;
}

} // namespace plotloom
