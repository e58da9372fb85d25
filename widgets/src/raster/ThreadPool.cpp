#include "raster/ThreadPool.h"

#include <system_error>
#include <thread>
#include <utility>

#ifdef Q_OS_UNIX
#include <pthread.h>
#endif

namespace Flourish {

ThreadPool &ThreadPool::instance()
{
    static ThreadPool *pool = nullptr;
#ifdef Q_OS_UNIX
    // A child of fork() has none of the threads, and one of them may have held the mutex.
    [[maybe_unused]] static const int registered = pthread_atfork(nullptr, nullptr, [] { pool = nullptr; });
#endif
    if (!pool)
        pool = new ThreadPool;
    return *pool;
}

void ThreadPool::run(int helpers, const Work &work)
{
    if (helpers <= 0) {
        work(true);
        return;
    }
    startThreads(helpers);
    std::unique_lock lock(m_mutex);
    m_work = &work;
    m_helpersWanted = helpers;
    lock.unlock();
    for (int i = 0; i < helpers; ++i)
        m_workOffered.notify_one();
    callWork(true);

    lock.lock();
    m_helpersWanted = 0;
    m_workFinished.wait(lock, [this] { return m_helpersBusy == 0; });
    if (m_failure)
        std::rethrow_exception(std::exchange(m_failure, nullptr));
}

void ThreadPool::startThreads(int count)
{
    try {
        for (; m_threadCount < count; ++m_threadCount)
            std::thread(&ThreadPool::workForever, this).detach();
    } catch (const std::system_error &) {
        // The caller does their share, and the next job asks again.
    }
}

void ThreadPool::workForever()
{
    std::unique_lock lock(m_mutex);
    while (true) {
        m_workOffered.wait(lock, [this] { return m_helpersWanted > 0; });
        --m_helpersWanted;
        ++m_helpersBusy;
        lock.unlock();
        callWork(false);
        lock.lock();
        if (--m_helpersBusy == 0)
            m_workFinished.notify_one();
    }
}

void ThreadPool::callWork(bool isCaller)
{
    try {
        (*m_work)(isCaller);
    } catch (...) {
        const std::lock_guard lock(m_mutex);
        m_failure = std::current_exception();
    }
}

} // namespace Flourish
