#include "raster/Front.h"

#include "raster/Bands.h"
#include "raster/FrontKernels.h"
#include "raster/Math.h"

#include <limits>

namespace Flourish {
namespace {

/// The depth of the largest bulges as a share of their size, and how the smaller ones follow.
constexpr float kBulgeDepth = 0.95F;
constexpr int kBulgeOctaves = 4;
constexpr float kBulgePersistence = 0.56F;
constexpr int kCostPerCell = 6;
/// The spline reads this many cells to each side.
constexpr int kSplineCells = 2;
/// The shares of the progress between which a gap fades.
constexpr float kGapFadeStart = 0.5F;
constexpr float kGapFadeEnd = 0.85F;

} // namespace

Front::Front(QSize frame, const Shape &shape, Random random)
    : m_area(shape.area & QRect(QPoint(), frame))
    , m_cellPixels(shape.cellPixels)
    , m_cellsToPixels(SplineUpscaler::forCells(frame.width(), shape.cellPixels))
    , m_grain(random[0], frame.width(), shape.grain)
{
    const int cell = m_cellPixels;
    m_distances.reshape({(frame.width() + cell - 1) / cell, (frame.height() + cell - 1) / cell});
    m_rowRanges.resize(std::size_t(m_distances.height()));
    const QRect cells = (QRect(QPoint(m_area.left() / cell, m_area.top() / cell),
                               QPoint(m_area.right() / cell, m_area.bottom() / cell))
                         + QMargins(1, 1, 1, 1))
                        & m_distances.rect();
    const qreal size = shape.bulgeSize / cell;
    const NoiseField bulges(random[1], m_distances.width(),
                            fractalOctaves({size, size}, kBulgeOctaves, kBulgePersistence));
    const auto depth = float(kBulgeDepth * float(shape.bulgeSize));
    const auto alongX = float(shape.direction.value_or(QPointF()).x());
    const auto alongY = float(shape.direction.value_or(QPointF()).y());
    const float roundness = shape.direction ? 0 : 1;

    forEachBand(
        m_distances.rect(),
        [&](const QRect &band) {
            NoiseRows rows(bulges);
            for (int y = band.top(); y <= band.bottom(); ++y) {
                const float *bulge = rows.at(y);
                float *out = m_distances.row(y);
                const auto dy = float((y + 0.5) * cell - shape.origin.y());
                const auto firstX = float(0.5 * cell - shape.origin.x());
                for (int x = 0, width = m_distances.width(); x < width; ++x) {
                    const float dx = firstX + float(x * cell);
                    const float radius = std::sqrt(dx * dx + dy * dy);
                    // A circle starts at its origin, and not at a bulge nearby.
                    const float raggedness = mix(1, std::min(radius / (2 * depth), 1.0F), roundness);
                    out[x] = roundness * radius + dx * alongX + dy * alongY + depth * raggedness * bulge[x];
                }
                m_distances.extendRow(y);
                if (!cells.isEmpty()) {
                    const auto [least, most] =
                        std::minmax_element(out + cells.left(), out + cells.right() + 1);
                    m_rowRanges[std::size_t(y)] = {*least, *most};
                }
            }
        },
        kCostPerCell);

    for (const Octave &octave : shape.grain)
        m_grainReach += octave.amplitude;
    m_start = std::numeric_limits<float>::max();
    m_end = -m_start;
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        m_start = std::min(m_start, m_rowRanges[std::size_t(y)].first - m_grainReach - 1);
        m_end = std::max(m_end, m_rowRanges[std::size_t(y)].second + m_grainReach);
    }
    if (m_start > m_end)
        m_start = m_end = 0;
}

void Front::draw(const Surface &picture, float travelled, std::span<const QRgb> rim, float rimWidth,
                 Surface &frame, const QRect &band) const
{
    if (!band.intersects(m_area))
        return;
    const QRect part = alignedToVectors(band & m_area);
    const int end = std::min(part.right() + 1, m_cellsToPixels.width());
    UpscaledRows rows(m_cellsToPixels, part.left(), end);
    NoiseRows grain(m_grain);
    for (int y = part.top(); y <= part.bottom(); ++y) {
        const auto first = m_rowRanges.begin() + std::max(y / m_cellPixels - kSplineCells, 0);
        const auto last =
            m_rowRanges.begin() + std::min(y / m_cellPixels + kSplineCells + 1, m_distances.height());
        if (std::all_of(first, last,
                        [&](const auto &range) { return range.second + m_grainReach <= travelled; }))
            continue;
        const bool isUntouched = std::all_of(first, last, [&](const auto &range) {
            return range.first - m_grainReach > travelled + rimWidth + 1;
        });
        const RowBlend distances = rows.at(SplineUpscaler::cellAt(y, m_cellPixels), m_distances);
        // There any numbers will do for the grain, as long as the front stays away.
        drawUneaten({distances, isUntouched ? distances.rows[0] : grain.at(y),
                     isUntouched ? -std::numeric_limits<float>::max() : travelled,
                     rim.empty() ? nullptr : rim.data(), rimWidth},
                    picture.row(y), frame.row(y), part.left(), end);
    }
}

void Front::drawGap(QRgb color, float progress, Surface &frame, const QRect &band) const
{
    const int opacity = qRound(255 * smoothStep(kGapFadeEnd, kGapFadeStart, progress));
    const QRect part = band & m_area;
    for (int y = part.top(); y <= part.bottom() && opacity > 0; ++y) {
        for (QRgb &pixel : std::span(frame.row(y) + part.left(), std::size_t(part.width())))
            pixel += qPremultiply((color & RGB_MASK) | QRgb((255 - qAlpha(pixel)) * opacity / 255) << 24);
    }
}

} // namespace Flourish
