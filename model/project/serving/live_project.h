#pragma once

#include "model/project/file/shared_file.h"

#include <condition_variable>
#include <functional>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace plotloom {

/// A project file that many threads read and write while other programs do too. Edits that arrive while
/// one is being written go to the disk together, as one transaction.
class LiveProject {
public:
    LiveProject(const QString& path, const Project& project);

    /// As on the disk. It has every edit that store() has accepted, and those of other programs soon after.
    std::shared_ptr<const Project> snapshot() const;

    /// It runs on the writer's thread, perhaps more than once.
    using MakeEdit = std::function<Result<Edit>(const Project& latest)>;
    /// Returns once the edit is on the disk.
    Result<void> store(const MakeEdit& makeEdit);
    /// Fails with `changedElsewhere` if what the edit replaces has changed since it was made.
    Result<void> store(const Edit& edit);

private:
    struct Waiting {
        MakeEdit makeEdit;
        std::promise<Result<void>> stored;
    };

    void keepWriting(const std::stop_token& stop);
    /// One result for each.
    std::vector<Result<void>> write(const std::vector<Waiting>& group);

    SharedFile m_file; ///< Used by the writer alone.
    mutable std::mutex m_mutex;
    std::condition_variable_any m_arrived;
    std::shared_ptr<const Project> m_snapshot;
    std::vector<Waiting> m_waiting;
    std::jthread m_writer;
};

} // namespace plotloom
