#pragma once

#include "raster/Bands.h"
#include "raster/Surface.h"

#include <QRegion>

namespace Flourish {

/// Rows of a part of a surface, counted from the corner of that part.
struct PixelRows
{
    QRgb *corner;
    std::ptrdiff_t stride;

    QRgb *operator[](int y) const { return corner + y * stride; }
};

/// Fills a surface on all threads. `paint(band, rows)` writes a band of `area`, in the area's own
/// coordinates, and may overrun as kernels do. The rest of the surface gets `background`.
template<class Paint>
void paintArea(Surface &surface, const QRect &area, const Paint &paint, QRgb background = 0)
{
    constexpr int kCostPerPixel = 8;
    forEachBand(
        surface.rect(),
        [&](const QRect &band) {
            const QRect part = band & area;
            if (!part.isEmpty())
                paint(part.translated(-area.topLeft()),
                      PixelRows{surface.row(area.top()) + area.left(), surface.stride()});
            for (const QRect &rest : QRegion(band) - part)
                surface.fill(rest, background);
        },
        kCostPerPixel);
}

inline void fillSurface(Surface &surface, QRgb color)
{
    forEachBand(surface.rect(), [&](const QRect &band) { surface.fill(band, color); });
}

} // namespace Flourish
