#pragma once

#include <QTimer>

#include <functional>

namespace Flourish {

/// Ticks at a frame rate. QTimer counts whole milliseconds, so each tick is aimed anew at its exact
/// due time. All times are real milliseconds.
class FrameClock
{
public:
    /// The timer becomes a child of `owner`.
    void attach(QObject *owner, std::function<void()> tick);

    /// Asks for one more tick: on the next beat of the period, or after `rest` if that is longer.
    void requestTick(double period, double rest);
    void stop();

    /// Whether it is sleeping through a rest.
    bool isResting() const { return m_running && m_resting; }
    /// Whether the next tick is at most a period away.
    bool isTicking() const { return m_timer.isActive() && !m_resting; }
    /// The time since the last call or the start, less whatever a stall has added.
    double takeElapsed();

private:
    QTimer m_timer;
    bool m_running = false;
    bool m_resting = false;
    double m_taken = 0; ///< time up to here has been handed out
    double m_beat = 0;  ///< when the last tick was due
    double m_due = 0;
};

} // namespace Flourish
