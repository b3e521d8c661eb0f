#include "model/core/id.h"

#include <QDateTime>
#include <QRandomGenerator>

#include <mutex>

namespace plotloom {

qint64 newIdValue()
{
    constexpr int randomBits = 20;
    static std::mutex mutex;
    static qint64 last = 0;

    const qint64 fresh = (QDateTime::currentMSecsSinceEpoch() << randomBits) +
                         QRandomGenerator::global()->bounded(1 << randomBits);
    const std::scoped_lock lock(mutex);
    last = std::max(last + 1, fresh);
    return last;
}

} // namespace plotloom
