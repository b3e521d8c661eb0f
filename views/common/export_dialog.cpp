#include "views/common/export_dialog.h"

#include "model/project/book_transfer.h"
#include "views/common/plugin_form.h"
#include "views/common/widgets.h"

#include <QDialogButtonBox>

namespace plotloom {
namespace {

QList<PluginInfo> writableFormats(const Registry& registry)
{
    QList<PluginInfo> formats = registry.plugins(PluginKind::Format);
    formats.removeIf([](const PluginInfo& format) { return !format.writes; });
    return formats;
}

} // namespace

ExportDialog::ExportDialog(Studio& studio, QWidget* parent)
    : QDialog(parent), m_studio(studio), m_book(*studio.currentBook()),
      m_form(new PluginForm(Tr::tr("Format"), writableFormats(studio.registry())))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Export book"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(makePrimaryButton("export", Tr::tr("Export…")), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(this, &QDialog::accepted, this, &ExportDialog::chooseFile);

    QVBoxLayout* layout = stackIn(this, theme::largeGap, theme::gap);
    layout->addWidget(makeLabel(excerpt(m_book.name), theme::Text::Title));
    layout->addWidget(m_form);
    layout->addStretch();
    layout->addWidget(buttons);
    resize(480, 340);
}

void ExportDialog::chooseFile()
{
    const PluginInfo format = m_form->plugin();
    const auto write = [&studio = m_studio, book = m_book, format,
                        settings = m_form->settings()](const QString& path) {
        studio.run(Tr::tr("Exporting %1").arg(book.name),
                   [=, &registry = studio.registry()](const Project& /*project*/, Progress& /*progress*/) {
                       return exportBook(registry, book, format.id, settings)
                           .and_then([&](const ExportedBook& exported) {
                               return writeFile(path, exported.bytes).map([&] {
                                   return Outcome{{}, Tr::tr("Exported %1.").arg(path), exported.losses};
                               });
                           });
                   });
    };
    const QString suffix = format.extensions.value(0, format.id);
    askForFile(parentWidget(), FileChoice::Save, windowTitle(), {format.name + " (*." + suffix + ')'}, write,
               QString(m_book.name).replace('/', '-') + '.' + suffix);
}

} // namespace plotloom
