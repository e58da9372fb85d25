#pragma once

#include <QBasicTimer>

namespace Flourish {

/// Ticks at a frame rate, and turns real time into effect time. Qt's timers count whole milliseconds, so
/// each tick is aimed anew at its exact due time.
class FrameClock
{
public:
    /// `owner` gets the timer events. There is no QTimer, which the application could find and delete.
    explicit FrameClock(QObject &owner)
        : m_owner(owner)
    {
    }

    /// Asks for one more tick: on the next beat of the real `period`, or after `rest` of effect time if that
    /// is later. From now on, effect time passes at `speed`.
    void requestTick(double period, double rest, double speed);
    /// Returns whether a timer event is that tick.
    bool takeTick(int timerId);
    void stop();

    /// Whether it is sleeping through a rest.
    bool isResting() const { return m_running && m_resting; }
    /// Whether the next tick is at most a period away.
    bool isTicking() const { return m_timer.isActive() && !m_resting; }
    /// The effect time since the last call or the start, less whatever a stall has added.
    double takeElapsed();

private:
    QObject &m_owner;
    QBasicTimer m_timer;
    bool m_running = false;
    bool m_resting = false;
    double m_speed = 1;
    double m_saved = 0; ///< effect time that passed at an earlier speed
    // Real milliseconds:
    double m_taken = 0; ///< time up to here has been handed out
    double m_beat = 0;  ///< when the last tick was due
    double m_due = 0;
};

} // namespace Flourish
