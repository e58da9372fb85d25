#include "scratch/Droplets.h"

#include "raster/Color.h"
#include "raster/Noise.h"

namespace Flourish {
namespace {

/// Logical pixels. Each square plot of the glass has one droplet, so that they stay put when it grows.
constexpr qreal kPlotSize = 15;
constexpr float kSmallestRadius = 0.7F;
constexpr float kLargestRadius = 6.2F;
/// A droplet shows an area this many times as wide as itself.
constexpr qreal kLensReach = 7;

Color colorNear(const QImage &picture, QPoint point)
{
    const QRgb *row = pixelRow(picture, std::clamp(point.y(), 0, picture.height() - 1));
    return Color::from(qUnpremultiply(row[std::clamp(point.x(), 0, picture.width() - 1)]));
}

/// A droplet is a lens: it shows what lies around it small and upside down, with a dark rim and a highlight.
void drawDroplet(PixelRows glass, const QRect &band, const QImage &behind, const QRectF &outline)
{
    const QRect area = outline.toAlignedRect() & band;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const QPointF offset = QPointF(x + 0.5, y + 0.5) - outline.center();
            const auto across = float(2 * offset.x() / outline.width());
            const auto down = float(2 * offset.y() / outline.height());
            const float out = std::sqrt(across * across + down * down);
            const float coverage = saturate((1 - out) * float(outline.width() / 2) + 0.5F);
            if (coverage == 0)
                continue;
            QRgb &pixel = glass[y][x];
            const Color mist = Color::from(qUnpremultiply(pixel));
            const Color seen = colorNear(behind, (outline.center() - offset * kLensReach).toPoint());
            const Color water =
                mix(mist, seen, 0.62F * seen.alpha).lit(1.04F - out * out * (0.3F - 0.3F * down));
            const float gleam = smoothStep(0.13F, 0.01F, square(across + 0.3F) + square(down + 0.4F))
                                + 0.55F * smoothStep(0.3F, 1, down);
            pixel = mix(mist, mix(water, {1, 1, 1}, 0.85F * gleam), coverage)
                        .withAlpha(mist.alpha)
                        .premultiplied();
        }
    }
}

} // namespace

void drawDroplets(PixelRows glass, const QRect &band, const QImage &behind, qreal scale)
{
    const qreal plot = kPlotSize * scale;
    const int columns = int(band.width() / plot) + 1;
    const NoiseField wetness(Random(12), columns, std::array{Octave{{5, 7}, 1.2F}});
    NoiseRows wetRows(wetness);
    for (int row = int(band.top() / plot) - 1; (row - 1) * plot <= band.bottom(); ++row) {
        const float *wet = wetRows.at(row);
        for (int column = 0; column < columns; ++column) {
            const Random random = Random(11)[row][column];
            // Most are tiny.
            const float size = saturate(0.6F + wet[column]) * square(random.unit(0) * square(random.unit(0)));
            const qreal width = 2 * qreal(mix(kSmallestRadius, kLargestRadius, size)) * scale;
            QRectF outline(0, 0, width, width * qreal(random.between(3, 1, 1.3F)));
            outline.moveCenter(QPointF(column + qreal(random.unit(1)), row + qreal(random.unit(2))) * plot);
            drawDroplet(glass, band, behind, outline);
        }
    }
}

} // namespace Flourish
