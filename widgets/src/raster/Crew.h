#pragma once

#include <QtGlobal>

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace Flourish {

/// Threads that sleep until there is work to share. Unlike QThreadPool, it carries on when the system
/// refuses a thread: there the work would go to a thread that never runs, and the caller would hang.
class Crew
{
    Q_DISABLE_COPY_MOVE(Crew)

public:
    using Work = std::function<void(bool isCaller)>;

    Crew() = default;
    ~Crew();

    /// Calls `work` here, and on as many of `helpers` other threads as wake up before that call ends.
    /// Returns when all calls have, and throws what any of them threw.
    void run(int helpers, const Work &work);

private:
    void hire(int helpers);
    void serve();
    void attempt(bool isCaller);

    std::vector<std::thread> m_threads;
    std::mutex m_mutex;
    std::condition_variable m_called;
    std::condition_variable m_finished;
    const Work *m_work = nullptr;
    int m_wanted = 0;
    int m_busy = 0;
    bool m_isDismissed = false;
    std::exception_ptr m_failure;
};

} // namespace Flourish
