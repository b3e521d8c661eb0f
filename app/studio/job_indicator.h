#pragma once

#include "views/common/jobs.h"

#include <QWidget>

namespace plotloom {

/// The status bar's view of running jobs: a title, a progress bar and Cancel for each.
class JobIndicator : public QWidget {
public:
    explicit JobIndicator(Jobs& jobs);

private:
    void add(Jobs& jobs, const Jobs::Handle& job);
};

} // namespace plotloom
