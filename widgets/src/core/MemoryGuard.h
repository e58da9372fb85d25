#pragma once

#include "raster/Surface.h"

#include <QElapsedTimer>
#include <QTimer>

#include <functional>
#include <limits>

namespace Flourish {

/// What a widget does about a lack of memory: it lowers its resolution, and later tries the full one again.
class MemoryGuard
{
public:
    /// The timer becomes a child of `owner`. `retry` is called when the limit has been lifted.
    void attach(QObject *owner, std::function<void()> retry);

    qreal scaleLimit() const { return m_scaleLimit; }
    /// Whether even the lowest resolution has failed.
    bool isStarved() const { return m_isStarved; }

    /// Lowers the limit, or finds that there is no lower one. Warns of either.
    void noteFailure(const Canvas &canvas);
    void noteSuccess() { m_isStarved = false; }
    void lift() { m_scaleLimit = kNoLimit; }

private:
    static constexpr qreal kNoLimit = std::numeric_limits<qreal>::infinity();

    QTimer m_timer;
    QElapsedTimer m_sinceRetry;
    qreal m_scaleLimit = kNoLimit;
    bool m_isStarved = false;
};

} // namespace Flourish
