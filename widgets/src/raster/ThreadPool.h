#pragma once

#include <QtGlobal>

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>

namespace Flourish {

/// Threads that sleep until there is work to share. Only the GUI thread may call it.
///
/// Unlike QThreadPool, it carries on when the system refuses a thread: there the work would go to a thread
/// that never runs, and the caller would hang.
class ThreadPool
{
    Q_DISABLE_COPY_MOVE(ThreadPool)

public:
    using Work = std::function<void(bool isCaller)>;

    /// The pool of this process. It is never destroyed, because waiting for its threads at exit would hang
    /// where they are gone already: in a Windows DLL, and in a child of fork().
    static ThreadPool &instance();

    /// Calls `work` here, and on as many of `helpers` other threads as wake up before that call ends.
    /// Returns when all calls have, and throws what any of them threw.
    void run(int helpers, const Work &work);

private:
    ThreadPool() = default;
    ~ThreadPool() = default;

    void startThreads(int count);
    [[noreturn]] void workForever();
    void callWork(bool isCaller);

    int m_threadCount = 0;
    std::mutex m_mutex;
    std::condition_variable m_workOffered;
    std::condition_variable m_workFinished;
    const Work *m_work = nullptr;
    int m_helpersWanted = 0;
    int m_helpersBusy = 0;
    std::exception_ptr m_failure;
};

} // namespace Flourish
