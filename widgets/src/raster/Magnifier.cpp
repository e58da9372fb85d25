#include "raster/Magnifier.h"

namespace Flourish {

Magnifier::Magnifier(int width, double origin, double step)
    : m_width(width)
    , m_cells(width)
    , m_before(width)
    , m_after(width)
{
    Q_ASSERT(step <= 1);
    for (int x = 0; x < roundUpToVectors(width); ++x) {
        const SplineTaps taps(origin + std::min(x, width - 1) * step);
        m_cells[x] = std::int32_t(taps.center);
        m_before[x] = taps.weights[0];
        m_after[x] = taps.weights[2];
    }
}

void Magnifier::stretch(const float *source, float *out, int begin, int end) const
{
    stretchRow(source, {&m_cells[begin], &m_before[begin], &m_after[begin]}, out + begin, end - begin);
}

} // namespace Flourish
