#include "fire/FlameSheet.h"

#include "fire/FireKernels.h"
#include "raster/Resample.h"

#include <utility>
#include "/tmp/tune.h"

namespace Flourish {
namespace {

/// The size of the patterns for a reach. It changes in jumps, which the flames smooth over; a steady
/// change would make the patterns race sideways.
double featureSize(float reach)
{
    constexpr double kJumpsPerDoubling = 3;
    constexpr double kSmallest = 20; // cells
    return std::exp2(std::round(std::log2(std::max(double(reach), kSmallest)) * kJumpsPerDoubling)
                     / kJumpsPerDoubling);
}

} // namespace

void FlameSheet::resize(QSize size)
{
    m_before = resampled(m_before, m_before.rect(), size);
    m_after = resampled(m_after, m_after.rect(), size);
    m_hotRowsBefore = m_hotRowsAfter = hotRows() > 0 ? size.height() : 0;
}

void FlameSheet::restart(Random random)
{
    m_random = random;
    m_wobble = 0.5F;
    clear();
}

void FlameSheet::clear()
{
    m_before.fill(0);
    m_after.fill(0);
    m_hotRowsBefore = m_hotRowsAfter = 0;
}

int FlameSheet::beginStep(const Draft &draft)
{
    const double size = featureSize(draft.reach * mix(m_stature, 1, 0.5F));
    const double age = draft.age;
    const int width = m_after.width();
    const auto eddy = [size](double spacing, float strength, double phase) {
        return Octave{QSizeF(spacing, spacing * TU(ea,1.2)) * size, float(spacing * size) * strength, phase};
    };
    const std::array eddies{eddy(TU(e0,0.3), TU(ea0,0.5), age * 0.7), eddy(TU(e1,0.11), TU(ea1,0.7), age * TU(ep1,1.6)), eddy(TU(e2,0.045), TU(ea2,0.55), age * TU(ep2,3))};
    const std::array cooling{Octave{QSizeF(TU(c0,0.13), TU(c0y,0.3)) * size, TU(ca0,1), age * TU(cp0,0.9)},
                             Octave{QSizeF(TU(c1,0.05), TU(c1y,0.11)) * size, TU(ca1,0.55), age * TU(cp1,1.8)},
                             Octave{QSizeF(TU(c2,0.02), TU(c2y,0.05)) * size, TU(ca2,0.22), age * 3}};
    const double grain = mix(0.01F, TU(f0,0.04), saturate(draft.turbulence * 3));
    const std::array flicker{Octave{QSizeF(0.2, 0.4) * size, TU(fa0,0.12), age}, Octave{QSizeF(grain, grain * 3) * size, TU(fa1,0.25), age * 4}};
    m_eddies.emplace(m_random[0], width + 2, eddies, -draft.blown);
    m_cooling.emplace(m_random[1], width, cooling, -draft.blown);
    m_flicker.emplace(m_random[2], width, flicker);
    m_wobble = -m_wobble;

    const float highest = std::max(float(hotRows()), draft.base) * std::max(draft.stretch, 1.0F);
    const int rows = int(std::min(highest + 3 * draft.rise + 3, float(m_after.height())));
    m_rowIsHot.assign(std::size_t(rows), 0);
    return rows;
}

void FlameSheet::stepRows(const Draft &draft, const FuelGrid &fuel, int first, int last)
{
    const int width = m_after.width();
    NoiseRows eddies(*m_eddies);
    NoiseRows cooling(*m_cooling);
    NoiseRows flicker(*m_flicker);
    RowBuffer<float> below(width + kMaxLanes);
    RowBuffer<float> above(width + kMaxLanes);
    const RowBuffer<float> fuelHeat(width);
    std::fill_n(below.data(), width + 2 * kMaxLanes, 0.0F);
    std::fill_n(above.data(), width + 2 * kMaxLanes, 0.0F);

    // Without turbulence all heat cools alike. With it, heat lasts only along the creases of the pattern.
    const float contrast = smoothStep(0, 0.5F, draft.turbulence);
    const float baseLoss = mix(1.0F, TU(bl,0.45), contrast) / (draft.reach * m_stature);
    const float patternLoss = contrast * TU(pl,3.6) / (draft.reach * m_stature);

    writeStream(draft, eddies, float(first) - 0.5F, above.data());
    for (int row = first; row <= last; ++row) {
        const auto y = float(row);
        std::swap(below, above);
        writeStream(draft, eddies, y + 0.5F, above.data());
        const float rise = draft.riseAt(y);
        const float unstretched = y > draft.base ? draft.base + (y - draft.base) / draft.stretch : y;
        const float overshoot = std::max(0.0F, draft.altitude(y) / m_stature - TU(os,0.75));
        // The result goes where the state before last was.
        m_rowIsHot[std::size_t(row)] = carryHeat({.source = m_after.row(0),
                                                  .stride = m_after.stride(),
                                                  .width = width,
                                                  .height = m_after.height(),
                                                  .y = unstretched - rise,
                                                  .drift = rise * draft.wind + m_wobble * (1 - contrast),
                                                  .streamBelow = below.data(),
                                                  .streamAbove = above.data(),
                                                  .cooling = cooling.at(draft.patternRow(y, TU(cpace,0.9))),
                                                  .baseLoss = rise * baseLoss * (1 + TU(osk,8) * overshoot * contrast),
                                                  .patternLoss = rise * patternLoss,
                                                  .fuel = fuelRow(draft, fuel, flicker, row, fuelHeat.data())},
                                                 m_before.row(row));
    }
}

void FlameSheet::endStep()
{
    std::swap(m_before, m_after);
    const auto highest = std::find(m_rowIsHot.rbegin(), m_rowIsHot.rend(), 1);
    m_hotRowsBefore = std::exchange(m_hotRowsAfter, int(m_rowIsHot.rend() - highest));
}

/// Entry i is for column i − 1.
void FlameSheet::writeStream(const Draft &draft, NoiseRows &eddies, float y, float *out) const
{
    const float calm = mix(TU(calm,0.25), 1, saturate(draft.altitude(y) / m_stature));
    eddies.write(draft.patternRow(y, TU(epace,0.7)), out, draft.turbulence * draft.rise * calm * TU(eg,1.6));
    for (const Stir &stir : draft.stirs) {
        if (std::abs(y - stir.y) >= stir.radius)
            continue;
        const int last = std::min(int(stir.x + stir.radius), m_after.width() + 1);
        for (int x = std::max(int(stir.x - stir.radius), 0); x <= last; ++x)
            out[x] += stir.streamAt(float(x), y);
    }
}

const float *FlameSheet::fuelRow(const Draft &draft, const FuelGrid &fuel, NoiseRows &flicker, int y,
                                 float *out) const
{
    const bool isEdge = fuel.isEmpty();
    if (float(y) > (isEdge ? draft.riseAt(0) : draft.base))
        return nullptr;
    flicker.write(draft.patternRow(float(y), 1), out);
    const float *share = isEdge ? nullptr : fuel.row(y);
    const float steady = TU(fs,0.9) - (isEdge ? draft.altitude(float(y)) : 0);
    for (int x = 0; x < m_after.width(); ++x)
        out[x] = (steady + out[x]) * draft.fuel * (share ? share[x] : 1);
    return out;
}

} // namespace Flourish
