#include "core/FrameClock.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <utility>

namespace Flourish {
namespace {

/// A tick may be this many milliseconds late before time is dropped.
constexpr double kLongestDelay = 60;
/// A longer rest is slept in parts, each of which fits into one call of advance().
constexpr double kLongestRest = 5000;

/// One time for all clocks.
double now()
{
    using namespace std::chrono;
    static const auto start = steady_clock::now();
    return duration<double, std::milli>(steady_clock::now() - start).count();
}

} // namespace

void FrameClock::attach(QObject *owner, std::function<void()> tick)
{
    m_timer.setParent(owner);
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    QObject::connect(&m_timer, &QTimer::timeout, owner, [this, tick = std::move(tick)] {
        m_beat = m_due;
        m_resting = false;
        tick();
    });
}

void FrameClock::requestTick(double period, double rest)
{
    const double present = now();
    if (!std::exchange(m_running, true))
        m_taken = m_beat = present;
    // Missed beats are gone; hurrying through them would only starve the application.
    if (!m_timer.isActive() || m_resting)
        m_beat = std::max(m_beat, present - period);

    // Widgets of one frame rate share their beats, so that the window is repainted once for them all.
    const double nextBeat = (std::round(m_beat / period) + 1) * period;
    const double due = std::max(nextBeat, m_taken + std::min(rest, kLongestRest));
    m_resting = rest > period;
    if (m_timer.isActive() && due == m_due)
        return;
    m_due = due;
    m_timer.start(std::max(1, int(std::ceil(due - present))));
}

void FrameClock::stop()
{
    m_running = false;
    m_timer.stop();
}

double FrameClock::takeElapsed()
{
    const double present = now();
    return std::max(0.0, std::min(present, m_due + kLongestDelay) - std::exchange(m_taken, present));
}

} // namespace Flourish
