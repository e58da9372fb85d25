#pragma once

#include <QLineF>
#include <QRectF>

#include <optional>

namespace Flourish {

/// The part of a line within a rectangle. Ends that lie inside stay exactly as they are.
std::optional<QLineF> clipped(const QLineF &line, const QRectF &bounds);

/// A stamp whose effect depends on the distance from a line segment: a round-capped stroke, or a disc.
struct Stamp
{
    QLineF path;
    qreal reach = 0;       ///< beyond this distance it does nothing
    QSizeF cellSize{1, 1}; ///< of the grid that it is pressed on, in the units of the path

    /// The cells of a grid that it can touch.
    QRect cellsIn(const QRect &grid) const;
    /// Writes the distance from the path to the middle of `count` cells of row `y`, from column `left`.
    void measureRow(int left, int y, int count, float *distances) const;
};

} // namespace Flourish
