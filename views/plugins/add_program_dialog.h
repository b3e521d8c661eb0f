#pragma once

#include "views/common/studio.h"

#include <QDialog>

class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace plotloom {

/// Asks for a command and registers it. It stays open, with the program's output, until that has worked.
/// Deletes itself.
class AddProgramDialog : public QDialog {
    Q_OBJECT

public:
    AddProgramDialog(Studio& studio, QWidget* parent);

Q_SIGNALS:
    void added(const plotloom::PluginInfo& program);

private:
    void fitContents();
    void browse();
    /// Asks where to put a copy of an installed example, and makes that the command.
    void copyExample(const QString& file);
    void add();

    Studio& m_studio;
    QLineEdit* m_command;
    QLineEdit* m_id;
    QPlainTextEdit* m_problem;
    QPushButton* m_add;
};

} // namespace plotloom
