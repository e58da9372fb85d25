#include "core/MemoryGuard.h"

#include "core/Frame.h"
#include "core/Log.h"

#include <utility>

namespace Flourish {
namespace {

/// Milliseconds until the next try. The wait doubles while tries keep failing.
constexpr int kFirstWait = 1000;
constexpr int kLongestWait = 60'000;

} // namespace

void MemoryGuard::attach(QObject *owner, std::function<void()> retry)
{
    m_timer.setParent(owner);
    m_timer.setSingleShot(true);
    QObject::connect(&m_timer, &QTimer::timeout, owner, [this, retry = std::move(retry)] {
        m_sinceRetry.start();
        lift();
        retry();
    });
}

void MemoryGuard::noteFailure(const Canvas &canvas)
{
    const qreal failed = std::min(canvas.scale, m_scaleLimit);
    m_scaleLimit = failed / 2;
    const bool wasStarved = std::exchange(m_isStarved, failed <= kMinScale);
    if (!wasStarved || !m_isStarved) {
        qCWarning(logCategory, "%s: not enough memory for %d by %d pixels, so %s",
                  m_timer.parent()->metaObject()->className(), canvas.pixels.width(), canvas.pixels.height(),
                  m_isStarved ? "it pauses" : "the resolution is halved");
    }
    if (!m_timer.isActive()) {
        const bool retryFailed = m_sinceRetry.isValid() && !m_sinceRetry.hasExpired(kLongestWait);
        m_timer.start(retryFailed ? std::min(2 * m_timer.interval(), kLongestWait) : kFirstWait);
    }
}

} // namespace Flourish
