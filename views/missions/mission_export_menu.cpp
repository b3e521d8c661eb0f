#include "views/missions/mission_export_menu.h"

#include "model/project/missions/mission_export.h"
#include "views/common/file_export.h"

#include <QMenu>

namespace plotloom {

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
                offerExport(studio, parent,
                            {Tr::tr("Export mission"), format.second + " (*." + format.first + ')',
                             name + '.' + format.first,
                             [saved, usual = *missionFormatNamed(format.first)](const QString& suffix) {
                                 return exportedMissions(saved, missionFormatNamed(suffix).value_or(usual));
                             }});
            }
        });
        action->setObjectName("exportMission:" + format.first);
    }
    return menu;
}

} // namespace plotloom
