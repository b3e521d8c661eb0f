#include "app/studio/preferences_dialog.h"

#include "model/core/tr.h"
#include "views/common/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

namespace plotloom {
namespace {

/// In that language, so that it can be found from any other.
QString languageTitle(const QString& code)
{
    // Qt's own name for it is "American English".
    const QString name = code == "en" ? "English" : QLocale(code).nativeLanguageName();
    return name.left(1).toUpper() + name.mid(1);
}

} // namespace

PreferencesDialog::PreferencesDialog(QWidget* parent)
    : QDialog(parent), m_theme(named(new QComboBox, "theme", Tr::tr("Theme"))),
      m_language(named(new QComboBox, "language", Tr::tr("Language"))),
      m_textSize(named(new QSpinBox, "textSize", Tr::tr("Text size")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Preferences"));
    const Preferences stored = Preferences::load();
    m_theme->addItems({Tr::tr("Like the desktop"), Tr::tr("Light", "theme"), Tr::tr("Dark", "theme")});
    m_theme->setCurrentIndex(int(stored.theme));
    m_language->addItem(Tr::tr("Like the desktop"), QString(""));
    for (const QString& code : builtInLanguages()) {
        m_language->addItem(languageTitle(code), code);
    }
    m_language->setCurrentIndex(std::max(0, m_language->findData(stored.language)));
    m_textSize->setRange(Preferences::smallestText, Preferences::largestText);
    m_textSize->setSingleStep(10);
    m_textSize->setSuffix(" %");
    m_textSize->setValue(stored.textSize);

    auto* form = new QFormLayout;
    for (QWidget* field : QList<QWidget*>{m_theme, m_language, m_textSize}) {
        form->addRow(field->accessibleName(), field);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, &PreferencesDialog::save);
    QVBoxLayout* column = stackIn(this, theme::largeGap, theme::gap);
    column->addLayout(form);
    column->addWidget(makeHint(Tr::tr("The translations are model-translated. The manual is in English.")));
    column->addWidget(buttons);
    setMinimumWidth(24 * fontMetrics().height());
}

void PreferencesDialog::save()
{
    const Preferences chosen{.theme = Preferences::Theme(m_theme->currentIndex()),
                             .language = m_language->currentData().toString(),
                             .textSize = m_textSize->value()};
    if (chosen == Preferences::load()) {
        return;
    }
    if (chosen.save()) {
        Q_EMIT saved();
    } else {
        Q_EMIT failed(
            warning("unwritable-file", preferencesFile(), Tr::tr("The preferences cannot be saved."),
                    Tr::tr("Check that you may write to this folder, and that the disk has room.")));
    }
}

} // namespace plotloom
