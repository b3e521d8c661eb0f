#include "views/common/export_dialog.h"

#include "model/drama/portable_model.h"
#include "model/project/books/book_transfer.h"
#include "views/common/plugin_form.h"
#include "views/common/widgets.h"

#include <QDialogButtonBox>

namespace plotloom {
namespace {

/// Has a personalised format's model picked from a list, the newest first.
void offerStoryModels(PluginInfo& format, const Project& project)
{
    const auto model = std::ranges::find(format.settings, storyModelSetting, &SettingSpec::key);
    if (model == format.settings.end()) {
        return;
    }
    for (const StoredModel& stored : project.models) {
        if (stored.kind == PluginKind::Stories) {
            model->choices.prepend(stored.name);
        }
    }
    model->type = SettingSpec::Type::Choice;
    model->defaultValue = model->choices.value(0);
    if (model->choices.isEmpty()) {
        format.settings.erase(model);
    }
}

QList<PluginInfo> writableFormats(const Studio& studio)
{
    QList<PluginInfo> formats = studio.registry().plugins(PluginKind::Format);
    formats.removeIf([](const PluginInfo& format) { return !format.writes; });
    for (PluginInfo& format : formats) {
        offerStoryModels(format, studio.project());
    }
    return formats;
}

} // namespace

ExportDialog::ExportDialog(Studio& studio, QWidget* parent)
    : QDialog(parent), m_studio(studio), m_book(*studio.currentBook()),
      m_form(new PluginForm(Tr::tr("Format"), writableFormats(studio)))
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
                   [=, &registry = studio.registry()](const Project& project, Progress& /*progress*/) {
                       return exportBook(registry, book, format.id, settings, project)
                           .and_then([&](const ExportedBook& exported) {
                               return writeFile(path, exported.bytes).map([&] {
                                   return Outcome{{}, Tr::tr("Exported %1.").arg(path), exported.losses};
                               });
                           });
                   });
    };
    const QString suffix = format.extensions.value(0, format.id);
    askForFile(parentWidget(), FileChoice::Save, windowTitle(), {format.name + " (*." + suffix + ')'}, write,
               m_book.name + '.' + suffix);
}

} // namespace plotloom
