#include "views/common/file_export.h"

#include "views/common/widgets.h"

#include <QFileInfo>

namespace plotloom {

void offerExport(Studio& studio, QWidget* parent, const FileExport& file)
{
    const auto write = [&studio, file](const QString& path) {
        const QString name = QFileInfo(path).fileName();
        studio.run(Tr::tr("Exporting %1").arg(name), [=](const Project& /*project*/, Progress& /*progress*/) {
            return file.contents(QFileInfo(path).suffix())
                .and_then([&](const QByteArray& bytes) { return writeFile(path, bytes); })
                .map([&] { return Outcome{{}, Tr::tr("Exported %1.").arg(path), file.warnings}; });
        });
    };
    askForFile(parent, FileChoice::Save, file.title, {file.filter, Tr::tr("All files (*)")}, write,
               file.suggestion);
}

void offerTableExport(Studio& studio, QWidget* parent, const QString& suggestion,
                      const std::function<Result<QString>()>& text)
{
    offerExport(studio, parent,
                {Tr::tr("Export"), Tr::tr("Tables (%1)").arg("*." + QFileInfo(suggestion).suffix()),
                 suggestion, [text](const QString& /*suffix*/) {
                     return text().map([](const QString& made) { return made.toUtf8(); });
                 }});
}

} // namespace plotloom
