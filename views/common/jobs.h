#pragma once

#include "model/core/progress.h"

#include <QPointer>
#include <QThreadPool>
#include <QTimer>

#include <functional>

namespace plotloom {

/// Runs work off the GUI thread and hands its result back on it.
class Jobs : public QObject {
    Q_OBJECT

public:
    struct Job {
        QString title; ///< Empty for a preview, which the status bar does not show.
        Progress progress;
    };
    using Handle = std::shared_ptr<Job>;

    Jobs();
    /// Cancels everything and waits for it.
    ~Jobs() override;

    /// `work` takes a Progress and may only use what it captures by value, such as a snapshot.
    /// `done` gets its result, unless the job was cancelled or its owner is gone.
    template <typename Work, typename Done>
    Handle run(const QString& title, QObject* owner, const Work& work, const Done& done)
    {
        return start(title, owner, [work, done](Progress& progress) -> Delivery {
            return [done, result = work(progress)] { done(result); };
        });
    }

    const QList<Handle>& running() const { return m_running; }

    /// Nothing is running, and no preview is waiting to.
    bool isIdle() const;

Q_SIGNALS:
    void started(const plotloom::Jobs::Handle& job);
    void ended(const plotloom::Jobs::Handle& job);
    void crashed(const plotloom::Diagnostic& diagnostic);

private:
    friend class Preview;
    using Delivery = std::function<void()>;

    Handle start(const QString& title, QObject* owner, const std::function<Delivery(Progress&)>& work);

    QThreadPool m_pool;
    QList<Handle> m_running;
    QList<QPointer<QTimer>> m_previewTimers;
};

/// A job that is asked for again and again, of which only the newest counts.
class Preview : public QObject {
public:
    /// A request runs once no other has come for `delayMs`.
    Preview(Jobs& jobs, int delayMs);

    template <typename Work, typename Done>
    void request(const Work& work, const Done& done)
    {
        m_start = [this, work, done] { m_job = m_jobs.run({}, this, work, done); };
        schedule();
    }

    /// A request for a step on the GUI thread alone.
    void later(const std::function<void()>& step)
    {
        m_start = step;
        schedule();
    }

    /// Drops whatever is waiting or running.
    void cancel();

private:
    void schedule();

    Jobs& m_jobs;
    QTimer m_timer;
    std::function<void()> m_start;
    Jobs::Handle m_job;
};

} // namespace plotloom
