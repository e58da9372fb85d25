#pragma once

#include "raster/Surface.h"

#include <QtMath>

namespace Flourish {

/// How the cells of the simulation lie on the frame. Row 0 is at the bottom.
struct FireGrid
{
    QSize size{0, 0};
    int frameHeight = 0;
    int cellPixels = 1; ///< frame pixels along a cell's side
    qreal scale = 1;    ///< frame pixels per logical pixel
    float fuelTop = 0;  ///< in rows; 0 when the bottom edge burns

    /// Taller flames get larger cells, though not in proportion: they also get more detail.
    static FireGrid fitting(const Canvas &canvas, const QRect &fuelArea, float heightRatio)
    {
        constexpr double kCellFactor = 0.041;
        constexpr double kCellExponent = 0.7;
        const int height = canvas.pixels.height();
        const int fuelHeight = fuelArea.isEmpty() ? 0 : height - fuelArea.top();
        const double reach = fuelHeight + double(heightRatio) * (height - fuelHeight);
        const int cell = std::max(1, qRound(kCellFactor * std::pow(reach, kCellExponent)));
        return {{(canvas.pixels.width() + cell - 1) / cell, (height + cell - 1) / cell},
                height,
                cell,
                canvas.scale,
                float(fuelHeight) / float(cell)};
    }

    bool operator==(const FireGrid &) const = default;

    /// Rows between the fuel and the top of the widget.
    float headroom() const { return float(frameHeight) / float(cellPixels) - fuelTop; }
    float logicalCellSize() const { return float(cellPixels / scale); }

    QPointF toCells(QPointF logical) const
    {
        return QPointF(logical.x() * scale, frameHeight - logical.y() * scale) / cellPixels;
    }
};

} // namespace Flourish
