#pragma once

#include "model/core/diagnostic.h"
#include "views/common/preferences.h"

#include <QDialog>

class QComboBox;
class QSpinBox;

namespace plotloom {

/// Edits and saves the Preferences. Colours and words are built into every widget, so they need a restart.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    explicit PreferencesDialog(QWidget* parent);

Q_SIGNALS:
    /// Only if they differ from before.
    void saved();
    void failed(const plotloom::Diagnostic& why);

private:
    void save();

    QComboBox* m_theme;
    QComboBox* m_language;
    QSpinBox* m_textSize;
};

} // namespace plotloom
