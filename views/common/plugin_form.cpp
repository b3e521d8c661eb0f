#include "views/common/plugin_form.h"

#include "views/common/form_wheel.h"
#include "views/common/pickers.h"
#include "views/common/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMetaProperty>
#include <QSpinBox>

namespace plotloom {
namespace {

/// Shows 0.002 and 3 as such, not padded to one length.
class NumberBox : public QDoubleSpinBox {
    QString textFromValue(double value) const override
    {
        return locale()
            .toString(value, 'f', QLocale::FloatingPointShortest)
            .remove(locale().groupSeparator());
    }
};

/// Settings name their choices by ids, and the built-in ones are English words.
QString choiceTitle(const QString& id)
{
    static constexpr std::array words{
        QT_TRANSLATE_NOOP("Plotloom", "ending"),  QT_TRANSLATE_NOOP("Plotloom", "mean"),
        QT_TRANSLATE_NOOP("Plotloom", "any"),     QT_TRANSLATE_NOOP("Plotloom", "task"),
        QT_TRANSLATE_NOOP("Plotloom", "letter"),  QT_TRANSLATE_NOOP("Plotloom", "sparse"),
        QT_TRANSLATE_NOOP("Plotloom", "dense"),   QT_TRANSLATE_NOOP("Plotloom", "rating"),
        QT_TRANSLATE_NOOP("Plotloom", "player"),  QT_TRANSLATE_NOOP("Plotloom", "time"),
        QT_TRANSLATE_NOOP("Plotloom", "gradual"), QT_TRANSLATE_NOOP("Plotloom", "all-or-none"),
        QT_TRANSLATE_NOOP("Plotloom", "yes"),     QT_TRANSLATE_NOOP("Plotloom", "no"),
    };
    return std::ranges::count(words, id) > 0 ? Tr::tr(qUtf8Printable(id)) : id;
}

QVariant valueIn(const QWidget* field)
{
    const auto* box = qobject_cast<const QComboBox*>(field);
    return box ? box->currentData() : field->metaObject()->userProperty().read(field);
}

void showValue(QWidget* field, const QVariant& value)
{
    if (auto* box = qobject_cast<QComboBox*>(field)) {
        box->setCurrentIndex(std::max(0, box->findData(value.toString())));
    } else {
        field->metaObject()->userProperty().write(field, value);
    }
}

QWidget* makeField(const SettingSpec& spec)
{
    switch (spec.type) {
    case SettingSpec::Type::Integer: {
        auto* box = new QSpinBox;
        box->setRange(int(spec.minimum),
                      int(std::min(spec.maximum, double(std::numeric_limits<int>::max()))));
        return box;
    }
    case SettingSpec::Type::Number: {
        auto* box = new NumberBox;
        box->setDecimals(6);
        box->setRange(spec.minimum, spec.maximum);
        box->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
        return box;
    }
    case SettingSpec::Type::Boolean:
        return new QCheckBox;
    case SettingSpec::Type::Choice: {
        auto* box = new QComboBox;
        for (const QString& id : spec.choices) {
            box->addItem(choiceTitle(id), id);
        }
        return box;
    }
    case SettingSpec::Type::Text:
        break;
    }
    auto* line = new QLineEdit;
    if (spec.key.endsWith("_file")) {
        QAction* browse = line->addAction(theme::icon("folder2-open"), QLineEdit::TrailingPosition);
        browse->setToolTip(Tr::tr("Choose a file"));
        QObject::connect(browse, &QAction::triggered, line, [line, title = spec.label] {
            askForFile(line, FileChoice::Open, title, {Tr::tr("All files (*)")},
                       [line](const QString& path) { line->setText(path); });
        });
    }
    return line;
}

bool looksTheSame(const PluginInfo& a, const PluginInfo& b)
{
    return a.id == b.id && a.name == b.name &&
           std::ranges::equal(a.settings, b.settings, {}, &SettingSpec::toJson, &SettingSpec::toJson);
}

} // namespace

void showSettingRows(QFormLayout* form, const QList<SettingSpec>& specs, SettingFields& fields)
{
    for (QWidget* field : std::exchange(fields, {})) {
        form->removeRow(field);
    }
    for (const SettingSpec& spec : specs) {
        QWidget* field = makeField(spec);
        field->setObjectName(spec.key);
        leaveWheelToForm(field);
        showValue(field, spec.defaultValue);
        QLabel* label = makeLabel(spec.label);
        label->setBuddy(field);
        label->setToolTip(plainToolTip(spec.help));
        field->setToolTip(label->toolTip());
        form->addRow(label, field);
        fields.insert(spec.key, field);
    }
}

Settings settingsIn(const SettingFields& fields)
{
    Settings settings;
    for (const auto& [key, field] : fields.asKeyValueRange()) {
        settings[key] = valueIn(field);
    }
    return settings;
}

void showSettingValues(const SettingFields& fields, const Settings& values)
{
    for (const auto& [key, field] : fields.asKeyValueRange()) {
        if (values.contains(key)) {
            showValue(field, values[key]);
        }
    }
}

PluginForm::PluginForm(const QString& label, QList<PluginInfo> plugins)
    : m_plugins(std::move(plugins)), m_layout(new QFormLayout(this)), m_choice(new Picker("plugin")),
      m_help(makeHint())
{
    m_choice->setMinimumContentsLength(6);
    m_layout->setContentsMargins({});
    m_layout->setHorizontalSpacing(theme::gap);
    m_layout->setVerticalSpacing(theme::smallGap);
    for (const PluginInfo& plugin : std::as_const(m_plugins)) {
        m_choice->addItem(plugin.name, plugin.id);
    }
    m_help->setFont(theme::font(theme::Text::Small));
    m_layout->addRow(label, m_choice);
    m_layout->addRow(m_help);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &PluginForm::showSettings);
    showSettings();
}

PluginForm::PluginForm(const QString& label, const Registry& registry, PluginKind kind)
    : PluginForm(label, registry.plugins(kind))
{
    m_registry = &registry;
    m_kind = kind;
}

void PluginForm::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    const QList<PluginInfo> plugins = m_registry ? m_registry->plugins(m_kind) : m_plugins;
    if (std::ranges::equal(plugins, std::as_const(m_plugins), looksTheSame)) {
        return;
    }
    const PluginInfo chosen = plugin();
    m_plugins = plugins;
    QSignalBlocker blocker(m_choice);
    m_choice->clear();
    for (const PluginInfo& each : plugins) {
        m_choice->addItem(each.name, each.id);
    }
    m_choice->setCurrentIndex(std::max(0, m_choice->findData(chosen.id)));
    blocker.unblock();
    // Otherwise what the user has typed stays.
    if (!looksTheSame(chosen, plugin())) {
        Q_EMIT m_choice->currentIndexChanged(m_choice->currentIndex());
    }
}

PluginInfo PluginForm::plugin() const
{
    return m_plugins.value(m_choice->currentIndex());
}

Settings PluginForm::settings() const
{
    return settingsIn(m_fields);
}

void PluginForm::choose(const QString& id, const Settings& settings)
{
    if (const int index = m_choice->findData(id); index >= 0) {
        m_choice->setCurrentIndex(index);
        showSettingValues(m_fields, settings);
    }
}

void PluginForm::showSettings()
{
    m_help->setText(plugin().help);
    showSettingRows(m_layout, plugin().settings, m_fields);
}

} // namespace plotloom
