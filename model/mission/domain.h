#pragma once

#include "model/core/scale.h"
#include "model/core/source_file.h"

#include <QJsonObject>
#include <QMap>

#include <bitset>

namespace plotloom {

/// What holds in a mission's story, one bit for each fact that the domain names.
using Facts = std::bitset<128>;

struct Condition {
    Facts needs;
    Facts forbids;

    size_t unmetIn(const Facts& facts) const { return (needs & ~facts).count() + (forbids & facts).count(); }
};

struct StoryEventType {
    enum class Stage { Opening, Between, Closing };

    QString id;
    Stage stage = Stage::Between;
    Condition condition;
    Facts adds;
    Facts removes;
    double duration = 1;
    /// {role} stands for whoever plays that role, and {foes} for the commonest task of the next challenge.
    QString text;
};

struct TaskType {
    QString id; ///< As in play logs.
    QString name;
    QString plural;
};

struct ChallengeShape {
    QString name;
    int count = 0;      ///< Challenges in a mission.
    int size = 0;       ///< Tasks in a challenge.
    int maxRepeats = 0; ///< Of one task in a challenge.
    double duration = 1;
    /// The summed performance that finishes a task, such as an enemy's health. 0 if a task takes one turn.
    double effort = 0;
};

/// All that the mission generator knows of a game. docs/missions.md describes its file.
struct Domain {
    QString name;
    Scale performance;
    QString measure; ///< Of play logs, that curves are drawn in. Empty for a log's unnamed or only one.
    QList<TaskType> tasks;
    QStringList levels; ///< A name for each, from level 0.
    ChallengeShape challenge;
    double rest = 0; ///< The time between missions, in turns.
    QMap<QString, QStringList> roles;
    QList<StoryEventType> events;
    Condition goal;
    QJsonObject game; ///< Rules for playing it, which the generator does not read.
};

Result<Domain> parseDomain(const QString& json, const QString& place);

} // namespace plotloom
