#include "views/missions/file_export.h"

#include "model/project/missions/mission_export.h"
#include "views/common/widgets.h"

#include <QFileInfo>
#include <QMenu>
#include <QRegularExpression>

namespace plotloom {

void offerExport(Studio& studio, QWidget* parent, const QString& title, const QString& filter,
                 const QString& name, const QString& suffix,
                 const std::function<QByteArray(const QString&)>& contents, const Diagnostics& warnings)
{
    static const QRegularExpression unfitForFiles(R"([/\\:*?"<>|])");
    const auto write = [&studio, title, contents, warnings](const QString& path) {
        studio.run(title, [path, contents, warnings](const Project& /*project*/, Progress& /*progress*/) {
            return writeFile(path, contents(QFileInfo(path).suffix())).map([&] {
                return Outcome{{}, Tr::tr("Wrote %1.").arg(path), warnings};
            });
        });
    };
    askForFile(parent, FileChoice::Save, title, {filter, Tr::tr("All files (*)")}, write,
               QString(name).replace(unfitForFiles, "-") + '.' + suffix);
}

QMenu* makeMissionExportMenu(Studio& studio, QWidget* parent,
                             const std::function<QList<SavedMission>()>& missions)
{
    auto* menu = new QMenu(Tr::tr("E&xport the mission"), parent);
    const QList<std::pair<QString, QString>> formats{{"md", Tr::tr("Markdown, to read")},
                                                     {"json", Tr::tr("JSON, for a game")},
                                                     {"csv", Tr::tr("CSV, for a spreadsheet")}};
    for (const auto& format : formats) {
        QAction* action = menu->addAction(format.second + u'…', parent, [&studio, parent, missions, format] {
            if (const QList<SavedMission> saved = missions(); !saved.isEmpty()) {
                const QString name =
                    saved.size() == 1 ? saved.first().name : saved.first().aim.curves.value(0).name;
                offerExport(studio, parent, Tr::tr("Export mission"),
                            format.second + " (*." + format.first + ')', name, format.first,
                            [saved, usual = *missionFormatNamed(format.first)](const QString& suffix) {
                                return exportedMissions(saved, missionFormatNamed(suffix).value_or(usual));
                            });
            }
        });
        action->setObjectName("exportMission:" + format.first);
    }
    return menu;
}

} // namespace plotloom
