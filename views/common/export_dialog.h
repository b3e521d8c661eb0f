#pragma once

#include "views/common/studio.h"

#include <QDialog>

namespace plotloom {

class PluginForm;

/// Asks for a format, its settings and a file, then writes the current book. Deletes itself.
class ExportDialog : public QDialog {
public:
    ExportDialog(Studio& studio, QWidget* parent);

private:
    void chooseFile();

    Studio& m_studio;
    Book m_book;
    PluginForm* m_form;
};

} // namespace plotloom
