#include "views/common/jobs.h"

#include "model/core/backend_failure.h"
#include "model/core/cancel_scope.h"

namespace plotloom {

Jobs::Jobs()
{
    // More than the cores, so that a preview never queues behind training.
    m_pool.setMaxThreadCount(QThread::idealThreadCount() + 4);
}

Jobs::~Jobs()
{
    for (const Handle& job : std::as_const(m_running)) {
        job->progress.cancel();
    }
    m_pool.waitForDone();
}

bool Jobs::isIdle() const
{
    return m_running.isEmpty() && std::ranges::none_of(m_previewTimers, [](const QTimer* timer) {
               return timer && timer->isActive();
           });
}

Jobs::Handle Jobs::start(const QString& title, QObject* owner, const std::function<Delivery(Progress&)>& work)
{
    const auto job = std::make_shared<Job>();
    job->title = title;
    m_running += job;
    const auto cancelWithOwner = connect(owner, &QObject::destroyed, this, [job] { job->progress.cancel(); });
    m_pool.start([this, job, work, cancelWithOwner] {
        Delivery deliver;
        try {
            const CancelScope scope(&job->progress);
            deliver = work(job->progress);
        } catch (const BackendFailure& error) {
            deliver = [this, why = error.diagnostic] { Q_EMIT crashed(why); };
        } catch (const std::exception& error) {
            deliver = [this, title = job->title, reason = QString::fromLocal8Bit(error.what())] {
                Q_EMIT crashed({Severity::Error, "job-failed", title,
                                Tr::tr("The work stopped: %1").arg(reason),
                                Tr::tr("The project is as it was. If memory ran out, try with less data.")});
            };
        }
        QMetaObject::invokeMethod(this, [this, job, deliver, cancelWithOwner] {
            disconnect(cancelWithOwner);
            m_running.removeOne(job);
            Q_EMIT ended(job);
            if (!job->progress.isCancelled()) {
                deliver();
            }
        });
    });
    Q_EMIT started(job);
    return job;
}

Preview::Preview(Jobs& jobs, int delayMs) : m_jobs(jobs)
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(delayMs);
    connect(&m_timer, &QTimer::timeout, this, [this] { std::exchange(m_start, {})(); });
    jobs.m_previewTimers.removeAll(nullptr);
    jobs.m_previewTimers += &m_timer;
}

void Preview::cancel()
{
    m_timer.stop();
    if (m_job) {
        m_job->progress.cancel();
    }
}

void Preview::schedule()
{
    if (m_job) {
        m_job->progress.cancel();
    }
    m_timer.start();
}

} // namespace plotloom
