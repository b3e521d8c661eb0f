#include "app/studio/recent_projects.h"

#include "views/common/preferences.h"

namespace plotloom::recent {
namespace {

const QString key = "recentProjects";
constexpr qsizetype mostKept = 8;

} // namespace

QStringList projects()
{
    QStringList paths = memory::recall(key).toStringList();
    paths.removeAll(QString());
    return paths.mid(0, mostKept);
}

void add(const QString& path)
{
    QStringList paths = QStringList(path) + projects();
    paths.removeDuplicates();
    memory::keep(key, paths.mid(0, mostKept));
}

void remove(const QString& path)
{
    QStringList paths = projects();
    if (paths.removeOne(path)) {
        memory::keep(key, paths);
    }
}

} // namespace plotloom::recent
