#include "raster/Stamp.h"

#include "raster/RasterKernels.h"

#include <array>
#include <cmath>

namespace Flourish {

std::optional<QLineF> clipped(const QLineF &line, const QRectF &bounds)
{
    std::array ends{line.p1(), line.p2()};
    // Moves an end that is beyond a limit onto it. `side` is +1 for an upper limit and −1 for a lower.
    const auto cut = [&ends](qreal limit, qreal side) {
        const auto isBeyond = [=](const QPointF &end) { return (end.x() - limit) * side > 0; };
        if (isBeyond(ends[0]) && isBeyond(ends[1]))
            return false;
        // Halves keep the differences of the largest numbers finite, and the nearer end keeps precision.
        const QPointF half = ends[1] / 2 - ends[0] / 2;
        const QPointF nearer = ends[std::abs(ends[0].x() - limit) <= std::abs(ends[1].x() - limit) ? 0 : 1];
        for (QPointF &end : ends) {
            if (isBeyond(end))
                end = {limit, 2 * (nearer.y() / 2 + half.y() * ((limit / 2 - nearer.x() / 2) / half.x()))};
        }
        return true;
    };
    for (const QRectF &limits : {bounds, QRectF(bounds.topLeft().transposed(), bounds.size().transposed())}) {
        if (!cut(limits.left(), -1) || !cut(limits.right(), 1))
            return std::nullopt;
        ends = {ends[0].transposed(), ends[1].transposed()};
    }
    return QLineF(ends[0], ends[1]);
}

QRect Stamp::cellsIn(const QRect &grid) const
{
    const QRectF box = QRectF(path.p1(), path.p2()).normalized().adjusted(-reach, -reach, reach, reach);
    const QRectF cells(box.x() / cellSize.width(), box.y() / cellSize.height(),
                       box.width() / cellSize.width(), box.height() / cellSize.height());
    return (cells & QRectF(grid)).toAlignedRect() & grid;
}

void Stamp::measureRow(int left, int y, int count, float *distances) const
{
    segmentDistances({.x = float((left + 0.5) * cellSize.width() - path.x1()),
                      .y = float((y + 0.5) * cellSize.height() - path.y1()),
                      .step = float(cellSize.width()),
                      .endX = float(path.dx()),
                      .endY = float(path.dy())},
                     distances, count);
}

} // namespace Flourish
