#include "model/project/serving/served_project.h"

#include "model/project/data/player_data.h"

#include <QDate>
#include <QScopeGuard>

namespace plotloom {

ServedProject::ServedProject(const QString& path, const Project& project, const Registry& registry,
                             const ModelOptions& options, const ServedModels::Log& log)
    : m_file(path, project), m_models(m_file, registry, options, log)
{
}

Intake ServedProject::intake()
{
    const QString name = Tr::tr("Served on %1").arg(QDate::currentDate().toString(Qt::ISODate));
    const std::scoped_lock lock(m_mutex);
    if (m_intake.name != name) {
        m_intake = Intake::named(name, *snapshot());
    }
    return m_intake;
}

auto ServedProject::takeTurn(const QString& player)
{
    std::unique_lock lock(m_mutex);
    m_turnEnded.wait(lock, [&] { return !m_busyPlayers.contains(player); });
    m_busyPlayers += player;
    return qScopeGuard([this, player] {
        const std::scoped_lock again(m_mutex);
        m_busyPlayers -= player;
        m_turnEnded.notify_all();
    });
}

Result<void> ServedProject::change(const QString& player,
                                   const std::function<Result<Edit>(const Project&)>& useCase)
{
    constexpr int mostTries = 5;
    const auto turn = takeTurn(player);
    Result<void> stored;
    for (int tries = 0; tries < mostTries; ++tries) {
        stored = useCase(*snapshot()).and_then([this](const Edit& edit) { return m_file.store(edit); });
        if (stored || stored.error().code != changedElsewhere) {
            break;
        }
    }
    return stored;
}

Result<void> ServedProject::forget(const QString& player)
{
    const auto turn = takeTurn(player);
    // Made by the writer, since the batches that it replaces grow all the time.
    return m_file.store([&](const Project& latest) {
        return deletePlayers(latest, {player}).map([](const Outcome& outcome) { return outcome.edit; });
    });
}

} // namespace plotloom
