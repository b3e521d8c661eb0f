#include "model/core/parallel.h"

#include "model/core/cancel_scope.h"

#include <QScopedValueRollback>
#include <QThread>

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace plotloom {
namespace {

constexpr int mostThreads = 256;
std::atomic<int> chosenCount = 0;
thread_local bool isSharingWork = false;

/// Waits for a moment without sleeping. Training shares out work thousands of times a second, and a sleeping
/// thread can take as long to wake as its share takes to do.
template <typename Condition>
void linger(Condition isOver)
{
    const auto end = std::chrono::steady_clock::now() + std::chrono::microseconds(100);
    while (!isOver() && std::chrono::steady_clock::now() < end) {
        std::this_thread::yield();
    }
}

/// Threads that stay from one call to the next. There is always one for each invitation, so that no caller
/// waits for another's work.
class Helpers {
public:
    /// Runs `share` on this thread, and on up to `count` others if they come before it is done here.
    void run(const std::function<void()>& share, qsizetype count)
    {
        Call call{share};
        std::unique_lock lock(m_mutex);
        for (; m_idle < std::ssize(m_invitations) + count; ++m_idle) {
            std::thread(&Helpers::serve, this).detach();
        }
        m_invitations.insert(m_invitations.end(), size_t(count), &call);
        ++m_callCount;
        lock.unlock();
        for (qsizetype i = 0; i < count; ++i) {
            m_invited.notify_one();
        }
        share();
        linger([&] { return call.working == 0; });
        lock.lock();
        std::erase(m_invitations, &call);
        m_finished.wait(lock, [&] { return call.working == 0; });
    }

private:
    struct Call {
        const std::function<void()>& share;
        std::atomic<int> working = 0;
    };

    void serve()
    {
        std::unique_lock lock(m_mutex);
        while (m_invited.wait_for(lock, std::chrono::seconds(2), [&] { return !m_invitations.empty(); })) {
            Call& call = *m_invitations.front();
            m_invitations.pop_front();
            ++call.working;
            --m_idle;
            lock.unlock();
            call.share();
            lock.lock();
            ++m_idle;
            --call.working;
            m_finished.notify_all();
            if (m_invitations.empty()) {
                const quint64 seen = m_callCount;
                lock.unlock();
                linger([&] { return m_callCount != seen; });
                lock.lock();
            }
        }
        --m_idle;
    }

    std::mutex m_mutex;
    std::condition_variable m_invited;
    std::condition_variable m_finished;
    std::deque<Call*> m_invitations;
    qsizetype m_idle = 0;
    std::atomic<quint64> m_callCount = 0;
};

Helpers& helpers()
{
    // Never destroyed, since its threads may still be waiting when the program ends.
    static auto* const all = new Helpers;
    return *all;
}

} // namespace

int threadCount()
{
    const int wanted =
        chosenCount > 0 ? chosenCount.load() : qEnvironmentVariableIntValue("PLOTLOOM_THREADS");
    return std::min(wanted > 0 ? wanted : QThread::idealThreadCount(), mostThreads);
}

void setThreadCount(int count)
{
    chosenCount = count;
}

void forEachIndex(qsizetype count, const std::function<void(qsizetype)>& work)
{
    const qsizetype threads = isSharingWork || count < 2 ? 1 : std::min<qsizetype>(threadCount(), count);
    std::atomic<qsizetype> next = 0;
    std::exception_ptr thrown;
    std::once_flag firstThrow;
    const auto takeShare = [&, progress = CancelScope::current()] {
        const CancelScope scope(progress);
        const QScopedValueRollback sharing(isSharingWork, isSharingWork || threads > 1);
        try {
            for (qsizetype index = next++; index < count; index = next++) {
                work(index);
            }
        } catch (...) {
            std::call_once(firstThrow, [&] { thrown = std::current_exception(); });
            next = count;
        }
    };
    if (threads > 1) {
        helpers().run(takeShare, threads - 1);
    } else {
        takeShare();
    }
    if (thrown) {
        std::rethrow_exception(thrown);
    }
}

} // namespace plotloom
