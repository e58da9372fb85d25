#include "core/FrameClock.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <utility>

namespace Flourish {
namespace {

/// A tick may be this many milliseconds late before time is dropped.
constexpr double kLongestDelay = 60;
/// A longer rest is slept in parts, so that no single step is huge.
constexpr double kLongestRest = 5000;

/// One time for all clocks.
double now()
{
    using namespace std::chrono;
    static const auto start = steady_clock::now();
    return duration<double, std::milli>(steady_clock::now() - start).count();
}

} // namespace

void FrameClock::requestTick(double period, double rest, double speed)
{
    const double present = now();
    if (!std::exchange(m_running, true)) {
        m_taken = m_beat = present;
        m_saved = 0;
    } else if (speed != m_speed) {
        m_saved = takeElapsed();
    }
    m_speed = speed;
    // Missed beats are gone; hurrying through them would only starve the application.
    if (!m_timer.isActive() || m_resting)
        m_beat = std::max(m_beat, present - period);

    // Widgets of one frame rate share their beats, so that the window is repainted once for them all.
    const double nextBeat = (std::round(m_beat / period) + 1) * period;
    const double due = std::max(nextBeat, m_taken + std::min(rest / speed, kLongestRest));
    m_resting = rest / speed > period;
    if (m_timer.isActive() && due == m_due)
        return;
    m_due = due;
    m_timer.start(std::max(1, int(std::ceil(due - present))), Qt::PreciseTimer, &m_owner);
}

bool FrameClock::takeTick(int timerId)
{
    if (timerId != m_timer.timerId())
        return false;
    m_timer.stop();
    m_beat = m_due;
    m_resting = false;
    return true;
}

void FrameClock::stop()
{
    m_running = false;
    m_timer.stop();
}

double FrameClock::takeElapsed()
{
    const double present = now();
    const double passed = std::min(present, m_due + kLongestDelay) - std::exchange(m_taken, present);
    return std::max(0.0, passed) * m_speed + std::exchange(m_saved, 0);
}

} // namespace Flourish
