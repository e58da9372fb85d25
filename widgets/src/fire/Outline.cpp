#include "fire/Outline.h"

#include "fire/FuelShape.h"
#include "raster/Blur.h"
#include "raster/Math.h"
#include "raster/RasterKernels.h"

#include <utility>

namespace Flourish {
namespace {

/// The flames thin out beside letters, and fade in over the edge of a solid shape, by this many passes of
/// blur for each frame pixel of a logical one.
constexpr qreal kEdgeBlur = 9;
/// Logical pixels by which the fuel reaches beyond the shape.
constexpr qreal kFuelSpread = 5;
/// How much of the flames is taken away on the edge of a solid shape.
constexpr float kClearedOnEdge = 0.7F;
/// A shape that fills less than this share of its bounds is taken for letters. They get a clear margin, which
/// starts where their blurred picture has this much ink.
constexpr float kMostInkOfLetters = 0.6F;
constexpr float kInkOfClearMargin = 0.26F;
/// In logical pixels. Flames within and between small words would make them hard to read.
constexpr qreal kWidestClearGap = 11;

void closeGaps(Grid<float> &ink, int widest)
{
    for (int y = 0; y < ink.height(); ++y) {
        float *row = ink.row(y);
        for (int x = 0, last = -widest - 1; x < ink.width(); ++x) {
            if (row[x] < kInkOfClearMargin)
                continue;
            if (x - last <= widest)
                std::fill(row + last, row + x, kMostInkOfLetters);
            last = x;
        }
    }
}

QRect boundsOf(const Surface &picture)
{
    QRect bounds;
    const auto isInk = [](QRgb pixel) { return qAlpha(pixel) != 0; };
    for (int y = 0; y < picture.height(); ++y) {
        const std::span row(picture.row(y), std::size_t(picture.width()));
        if (const auto first = std::find_if(row.begin(), row.end(), isInk); first != row.end())
            bounds |= QRect(QPoint(int(first - row.begin()), y),
                            QPoint(int(row.rend() - std::find_if(row.rbegin(), row.rend(), isInk)) - 1, y));
    }
    return bounds;
}

} // namespace

bool Outline::prepare(const std::shared_ptr<const Surface> &picture, qreal scale)
{
    if (std::exchange(m_picture, picture) == picture)
        return false;
    m_area = picture ? boundsOf(*picture) : QRect();
    m_clearedArea = {};
    if (m_area.isEmpty())
        return true;

    const int edge = qCeil(kEdgeBlur * scale);
    m_clearedArea = alignedToVectors((m_area + QMargins(edge, edge, edge, edge)) & picture->rect());
    m_cleared = Grid<float>(m_clearedArea.size());
    const auto forEachPixel = [&](const auto &update) {
        const int width = std::min(m_clearedArea.width(), picture->width() - m_clearedArea.left());
        for (int y = 0; y < m_cleared.height(); ++y) {
            const QRgb *pixels = picture->row(m_clearedArea.top() + y) + m_clearedArea.left();
            std::transform(
                pixels, pixels + width, m_cleared.row(y), m_cleared.row(y),
                [&](QRgb pixel, float value) { return update(float(qAlpha(pixel)) / 255, value); });
        }
    };
    double ink = 0;
    forEachPixel([&ink](float alpha, float /*value*/) {
        ink += double(alpha);
        return alpha;
    });
    const bool isLettering = ink < double(kMostInkOfLetters) * m_area.width() * m_area.height();
    if (isLettering)
        closeGaps(m_cleared, qCeil(kWidestClearGap * scale));
    blur(m_cleared, edge);
    if (isLettering)
        forEachPixel([](float alpha, float around) {
            return std::max(alpha, smoothStep(0, kInkOfClearMargin, around));
        });
    else
        forEachPixel([](float alpha, float around) {
            return alpha * mix(kClearedOnEdge, 1, smoothStep(0.5F, 0.98F, around));
        });
    return true;
}

Grid<float> Outline::onGrid(const FireGrid &grid) const
{
    return m_picture ? fuelOf(*m_picture, {}, m_area, grid, qCeil(kFuelSpread * grid.scale / grid.cellPixels))
                     : Grid<float>();
}

void Outline::keepClear(Surface &frame, const QRect &band) const
{
    const QRect part = band & m_clearedArea;
    const std::vector<QRgb> nothing(std::size_t(part.isEmpty() ? 0 : part.width()));
    for (int y = part.top(); y <= part.bottom(); ++y)
        fadePixels(frame.row(y) + part.left(), nothing.data(),
                   m_cleared.row(y - m_clearedArea.top()) + part.left() - m_clearedArea.left(), part.width());
}

} // namespace Flourish
