#include "fire/FlameSheet.h"

#include "fire/FireKernels.h"
#include "raster/BilinearResize.h"

#include <utility>

namespace Flourish {
namespace {

/// A layer of a pattern. Its spacing is in shares of the reach, and its pace in changes per journey.
struct Scale
{
    QSizeF spacing;
    float strength;
    double pace;
};

/// Large eddies make tongues wave, and small ones curl their edges.
constexpr std::array<Scale, 3> kEddies{
    {{{0.3, 0.45}, 1.15F, 0.7}, {{0.11, 0.165}, 1.45F, 1.6}, {{0.045, 0.07}, 1.45F, 3}}};
/// Drawn out upward, as the tongues that it carves are.
constexpr std::array<Scale, 3> kCooling{
    {{{0.095, 0.5}, 1, 0.9}, {{0.042, 0.22}, 0.55F, 1.8}, {{0.017, 0.1}, 0.33F, 3}}};
constexpr std::array<Scale, 2> kFlicker{{{{0.2, 0.4}, 0.35F, 1}, {{0.045, 0.135}, 0.8F, 4}}};
/// Without turbulence the fuel only sparkles, as in the traditional demo fire.
constexpr std::array<Scale, 2> kSparkle{{{{0.08, 0.12}, 0.45F, 3}, {{0.028, 0.04}, 0.9F, 6}}};

/// Patterns rise a little slower than the heat, which therefore keeps changing shape.
constexpr double kEddyPace = 0.7;
constexpr double kCoolingPace = 0.9;
/// The share of their strength that eddies have at the fuel.
constexpr float kEddiesAtFuel = 0.25F;

/// Heat lost over one reach, on a crease of the pattern and for each unit beside one. Without turbulence the
/// pattern counts for little. With it, its share falls with height, so tongues part early and last.
constexpr float kEvenLoss = 0.5F;
constexpr float kEvenPatternLoss = 1.25F;
constexpr float kCreaseLoss = 0.12F;
constexpr float kPatternLossAtFuel = 5.2F;
constexpr float kPatternLossAtTips = 0.7F;
/// From this share of the reach on, heat is lost ever faster, so that no tongue gets far beyond it.
constexpr float kQuenchingStart = 0.7F;
constexpr float kQuenchingLoss = 36;

/// In a sweep, flames start at any height, so they cannot be quenched by it. They lose this much more all
/// along, and the eddies are this much stronger.
constexpr float kSweepLoss = 0.6F;
constexpr float kSweepEddies = 2.6F;

constexpr float kEvenFuelHeat = 0.62F;
constexpr float kFlickeringFuelHeat = 0.6F;

std::vector<Octave> octavesOf(std::span<const Scale> scales, double size, double age, float gain = 1)
{
    std::vector<Octave> octaves;
    octaves.reserve(scales.size());
    for (const Scale &scale : scales)
        octaves.push_back({scale.spacing * size, scale.strength * gain, age * scale.pace});
    return octaves;
}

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
    if (size == m_after.size())
        return;
    HeatGrid before = resizedBilinearly(m_before, m_before.rect(), size);
    m_after = resizedBilinearly(m_after, m_after.rect(), size);
    m_before = std::move(before);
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
    // The flames of a shape run along it before they rise freely, so they are larger than their reach.
    const double size = featureSize((draft.reach + 0.6F * draft.climb) * mix(m_stature, 1, 0.5F));
    const int width = m_after.width();
    // An eddy's speed is the slope of its stream function, which is why that grows with its size.
    std::vector<Octave> eddies = octavesOf(kEddies, size, draft.age);
    for (Octave &eddy : eddies)
        eddy.amplitude *= float(eddy.spacing.width());
    std::vector<Octave> flicker = octavesOf(kFlicker, size, draft.age, draft.contrast());
    if (draft.contrast() < 1)
        std::ranges::copy(octavesOf(kSparkle, size, draft.age, 1 - draft.contrast()),
                          std::back_inserter(flicker));

    const float highest = std::max(float(hotRows()), draft.base) * std::max(draft.stretch, 1.0F);
    const int rows = int(std::min(highest + 3 * draft.rise + 3, float(m_after.height())));
    m_rowIsHot.assign(std::size_t(rows), 0);

    // The patterns lean with the wind, so they are wider than the grid and each row reads its own part.
    const int slack = int(std::abs(draft.carriedAt(float(rows + 2)))) + 1;
    m_left = draft.wind > 0 ? -slack : 0;
    m_eddies.emplace(m_random[0], width + 3 + slack, eddies, m_left);
    m_cooling.emplace(m_random[1], width + 1 + slack, octavesOf(kCooling, size, draft.age), m_left);
    m_flicker.emplace(m_random[2], width, flicker);
    m_wobble = -m_wobble;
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
    const RowBuffer<float> pattern(width);
    Grid<float> fuelHeat({width, 1});
    std::fill_n(below.data(), width + 2 * kMaxLanes, 0.0F);
    std::fill_n(above.data(), width + 2 * kMaxLanes, 0.0F);

    const float contrast = draft.contrast();
    const float reach = draft.reach * stature(draft);

    writeStream(draft, eddies, float(first) - 0.5F, above.data());
    for (int row = first; row <= last; ++row) {
        const auto y = float(row);
        // Eddies and cooling change slowly with height, so two rows share them.
        if ((row - first) % 2 == 0) {
            std::swap(below, above);
            writeStream(draft, eddies, y + 1.5F, above.data());
            const RowBlend shifted =
                leaning(draft, cooling.at(draft.patternRow(y + 0.5F, kCoolingPace)), y + 0.5F, 1);
            sumRows({&shifted, 1}, pattern.data(), width);
        }
        const float rise = draft.riseAt(y);
        const float unstretched = y > draft.base ? draft.base + (y - draft.base) / draft.stretch : y;
        const float altitude = draft.altitude(y) / stature(draft);
        const float quenching = kQuenchingLoss * square(std::max(0.0F, altitude - kQuenchingStart));
        const float baseLoss = mix(kEvenLoss, kCreaseLoss, contrast) + quenching * mix(0.1F, 1, contrast)
                               + (m_isSweeping ? kSweepLoss : 0);
        const float patternLoss =
            mix(kEvenPatternLoss, mix(kPatternLossAtFuel, kPatternLossAtTips, saturate(altitude * 1.15F)),
                contrast);
        // The result goes where the state before last was.
        m_rowIsHot[std::size_t(row)] =
            carryHeat({.source = (m_isSweeping ? m_before : m_after).row(0),
                       .stride = m_after.stride(),
                       .width = width,
                       .height = m_isSweeping ? std::max(row, 1) : m_after.height(),
                       .y = unstretched - rise,
                       .drift = rise * draft.leanAt(y) + m_wobble * (1 - contrast),
                       .streamBelow = below.data(),
                       .streamAbove = above.data(),
                       .cooling = pattern.data(),
                       .baseLoss = baseLoss * rise / reach,
                       .patternLoss = patternLoss * rise / reach,
                       .fuel = fuelRow(draft, fuel, flicker, row, fuelHeat.row(0))},
                      m_before.row(row));
        m_before.extendRow(row);
    }
}

void FlameSheet::endStep()
{
    std::swap(m_before, m_after);
    const auto highest = std::find(m_rowIsHot.rbegin(), m_rowIsHot.rend(), 1);
    m_hotRowsBefore = std::exchange(m_hotRowsAfter, int(m_rowIsHot.rend() - highest));
}

void FlameSheet::sweep(const Draft &draft, const FuelGrid &fuel)
{
    Draft rowByRow = draft;
    rowByRow.rise = draft.rise / draft.riseAt(0);
    rowByRow.stretch = 1;
    rowByRow.turbulence *= kSweepEddies;
    m_isSweeping = true;
    m_hotRowsBefore = m_hotRowsAfter = m_after.height();
    stepRows(rowByRow, fuel, 0, beginStep(rowByRow) - 1);
    endStep();
    m_hotRowsBefore = m_hotRowsAfter;
    m_isSweeping = false;
}

/// The part of a pattern's row that the wind has brought to row `y`. Whole columns would show as saw teeth.
RowBlend FlameSheet::leaning(const Draft &draft, const float *pattern, float y, float gain) const
{
    const float start = float(-m_left) - draft.carriedAt(std::max(y, 0.0F));
    const float *values = pattern + int(start);
    const float share = start - float(int(start));
    return {{values, values + 1, values}, {gain * (1 - share), gain * share, 0}};
}

/// Entry i is for column i − 1.
void FlameSheet::writeStream(const Draft &draft, NoiseRows &eddies, float y, float *out) const
{
    const float calm = mix(kEddiesAtFuel, 1, saturate(draft.altitude(y) / stature(draft)));
    const float gain = draft.turbulence * draft.rise * calm;
    const RowBlend shifted = leaning(draft, eddies.at(draft.patternRow(y, kEddyPace)), y, gain);
    sumRows({&shifted, 1}, out, m_after.width() + 2);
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
    const float *variation = flicker.at(draft.patternRow(float(y), 1));
    const float *share = isEdge ? nullptr : fuel.row(y);
    const float steady = mix(kEvenFuelHeat, kFlickeringFuelHeat, draft.contrast());
    for (int x = 0; x < m_after.width(); ++x)
        out[x] = (steady + variation[x]) * draft.fuel * (share ? share[x] : 1);
    return out;
}

} // namespace Flourish
