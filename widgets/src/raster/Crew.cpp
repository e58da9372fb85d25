#include "raster/Crew.h"

#include <system_error>
#include <utility>

namespace Flourish {

Crew::~Crew()
{
    {
        const std::lock_guard lock(m_mutex);
        m_isDismissed = true;
    }
    m_called.notify_all();
    for (std::thread &thread : m_threads)
        thread.join();
}

void Crew::run(int helpers, const Work &work)
{
    if (helpers <= 0) {
        work(true);
        return;
    }
    hire(helpers);
    std::unique_lock lock(m_mutex);
    m_work = &work;
    m_wanted = helpers;
    lock.unlock();
    for (int i = 0; i < helpers; ++i)
        m_called.notify_one();
    attempt(true);

    lock.lock();
    m_wanted = 0;
    m_finished.wait(lock, [this] { return m_busy == 0; });
    if (m_failure)
        std::rethrow_exception(std::exchange(m_failure, nullptr));
}

void Crew::hire(int helpers)
{
    try {
        while (std::ssize(m_threads) < helpers)
            m_threads.emplace_back(&Crew::serve, this);
    } catch (const std::system_error &) {
        // The caller does their share, and the next job asks again.
    }
}

void Crew::serve()
{
    std::unique_lock lock(m_mutex);
    while (true) {
        m_called.wait(lock, [this] { return m_wanted > 0 || m_isDismissed; });
        if (m_isDismissed)
            return;
        --m_wanted;
        ++m_busy;
        lock.unlock();
        attempt(false);
        lock.lock();
        if (--m_busy == 0)
            m_finished.notify_one();
    }
}

void Crew::attempt(bool isCaller)
{
    try {
        (*m_work)(isCaller);
    } catch (...) {
        const std::lock_guard lock(m_mutex);
        m_failure = std::current_exception();
    }
}

} // namespace Flourish
