#pragma once

#include <algorithm>

namespace Flourish {

/// Cuts time into equal steps, so that a simulation runs the same at any frame rate. The simulation
/// stays up to one step ahead, and a frame shows a blend of its last two states.
class FixedSteps
{
public:
    /// The usual step, in milliseconds and in seconds.
    static constexpr double kStep = 1000.0 / 60;
    static constexpr float kSeconds = 1.0F / 60;

    template<class Step>
    void advance(double milliseconds, const Step &step, double length = kStep)
    {
        // Sums of frame times miss a whole step by rounding errors; that must not cost another step.
        constexpr double kTolerance = 1e-4;
        m_lead -= milliseconds;
        while (m_lead < -kTolerance) {
            m_lead += length;
            m_length = length;
            step();
        }
    }

    /// The present, from 0 at the state before the last step to 1 at the state after it.
    float blend() const { return float(std::clamp(1 - m_lead / m_length, 0.0, 1.0)); }

private:
    double m_lead = 0;
    double m_length = kStep;
};

} // namespace Flourish
