#include "app/studio/job_indicator.h"

#include "views/common/widgets.h"

#include <QProgressBar>
#include <QToolButton>

namespace plotloom {

JobIndicator::JobIndicator(Jobs& jobs)
{
    (new QHBoxLayout(this))->setContentsMargins({});
    connect(&jobs, &Jobs::started, this, [this, &jobs](const Jobs::Handle& job) {
        if (!job->title.isEmpty()) {
            add(jobs, job);
        }
    });
}

void JobIndicator::add(Jobs& jobs, const Jobs::Handle& job)
{
    auto* bar = new QProgressBar;
    bar->setAccessibleName(job->title);
    bar->setFixedSize(140, 12);
    bar->setTextVisible(false);
    auto* cancel = new QToolButton;
    cancel->setObjectName("cancelJob");
    cancel->setText(Tr::tr("Cancel"));

    auto* entry = new QWidget;
    auto* row = new QHBoxLayout(entry);
    row->setContentsMargins({});
    row->addWidget(makeLabel(excerpt(job->title)));
    row->addWidget(bar);
    row->addWidget(cancel);
    layout()->addWidget(entry);

    auto* ticker = new QTimer(entry);
    connect(ticker, &QTimer::timeout, bar,
            [bar, job] { bar->setValue(int(100 * job->progress.fraction())); });
    ticker->start(50);
    connect(cancel, &QToolButton::clicked, entry, [cancel, job] {
        job->progress.cancel();
        cancel->setEnabled(false);
    });
    connect(&jobs, &Jobs::ended, entry, [entry, job](const Jobs::Handle& ended) {
        if (ended == job) {
            entry->hide();
            entry->deleteLater();
        }
    });
}

} // namespace plotloom
