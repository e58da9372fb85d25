#include "raster/Bands.h"

#include <QThread>
#include <QThreadPool>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <tuple>
#include <vector>

namespace Flourish {
namespace {

/// Work, in pixels, that takes about as long as waking a thread.
constexpr qint64 kCostPerThread = 120'000;
/// Frames are bound by memory before they can use more threads than this.
constexpr int kDefaultThreadLimit = 8;

int &currentLimit()
{
    static int limit = std::clamp(QThread::idealThreadCount(), 1, kDefaultThreadLimit);
    return limit;
}

/// Our own pool: the application may have filled the global one.
QThreadPool &pool()
{
    static QThreadPool instance;
    return instance;
}

/// Hands out tasks. The caller takes them from the front and its helpers from the back, so that a
/// thread tends to meet the same rows, still in its cache, on every frame.
class Job : public QRunnable
{
public:
    Job(int count, const std::function<void(int)> &task)
        : m_task(task)
        , m_unclaimed(count)
        , m_back(count)
    {
        setAutoDelete(false);
    }

    void runWith(int helpers)
    {
        ++jobsStarted;
        for (int i = 0; i < helpers; ++i)
            pool().start(this);
        work([front = 0]() mutable { return front++; });
        while (helpers > 0 && pool().tryTake(this))
            --helpers;

        std::unique_lock lock(m_mutex);
        m_helperFinished.wait(lock, [&] { return m_finishedHelpers == helpers; });
        if (m_failure)
            std::rethrow_exception(m_failure);
    }

private:
    void run() override
    {
        std::ignore = jobsStarted.load();
        work([this] { return --m_back; });
        const std::lock_guard lock(m_mutex);
        ++m_finishedHelpers;
        m_helperFinished.notify_one();
    }

    template<class Next>
    void work(Next next)
    {
        try {
            while (m_unclaimed-- > 0)
                m_task(next());
        } catch (...) {
            const std::lock_guard lock(m_mutex);
            m_failure = std::current_exception();
        }
    }

    /// Repeats the pool's hand-over where ThreadSanitizer can see it: Qt's own locks are invisible to it.
    static inline std::atomic<unsigned> jobsStarted;

    const std::function<void(int)> &m_task;
    std::atomic<int> m_unclaimed;
    std::atomic<int> m_back;
    std::mutex m_mutex;
    std::condition_variable m_helperFinished;
    int m_finishedHelpers = 0;
    std::exception_ptr m_failure;
};

} // namespace

int threadLimit()
{
    return currentLimit();
}

void setThreadLimit(int count)
{
    currentLimit() = count;
    pool().setMaxThreadCount(std::max(1, count - 1));
}

void forEachTask(int count, qint64 cost, const std::function<void(int)> &task)
{
    const auto threads = int(std::min<qint64>({threadLimit(), count, cost / kCostPerThread}));
    Job(count, task).runWith(std::max(0, threads - 1));
}

void forEachBand(std::span<const QRect> areas, const std::function<void(const QRect &)> &work,
                 int costPerPixel)
{
    std::vector<QRect> bands;
    qint64 pixels = 0;
    for (const QRect &area : areas) {
        if (area.isEmpty())
            continue;
        pixels += qint64(area.width()) * area.height();
        for (int top = area.top() / kBandHeight * kBandHeight; top <= area.bottom(); top += kBandHeight)
            bands.push_back(area & QRect(area.left(), top, area.width(), kBandHeight));
    }
    forEachTask(int(bands.size()), pixels * costPerPixel, [&](int i) { work(bands[std::size_t(i)]); });
}

} // namespace Flourish
