#pragma once

#include "raster/Noise.h"
#include "raster/Surface.h"

#include <optional>

namespace Flourish {

/// A ragged line that travels across a picture and eats it away. Lengths are frame pixels.
class Front
{
public:
    struct Shape
    {
        QRect area; ///< of the picture, within the frame
        QPointF origin;
        /// It travels this way from the origin as a straight line, or with none as a circle.
        std::optional<QPointF> direction;
        qreal bulgeSize;
        std::vector<Octave> grain; ///< detail that is too fine for the cells
        int cellPixels;
    };

    Front(QSize frame, const Shape &shape, Random random);

    /// Where it starts and ends, with all of the picture ahead and with none.
    float start() const { return m_start; }
    float end() const { return m_end; }
    /// How far it has to travel to each cell of the frame, without the grain.
    const Grid<float> &distances() const { return m_distances; }

    /// Draws what is left of a picture of the frame's size behind what `frame` has. `rim` is empty, or has
    /// kRimColors for the `rimWidth` ahead of the front.
    void draw(const Surface &picture, float travelled, std::span<const QRgb> rim, float rimWidth,
              Surface &frame, const QRect &band) const;
    /// Fills the picture's place behind what `frame` has, so that whatever comes to lie there does not mix
    /// with the picture. It fades towards the end of `progress`, which runs from 0 to 1.
    void drawGap(QRgb color, float progress, Surface &frame, const QRect &band) const;

private:
    QRect m_area;
    int m_cellPixels;
    Grid<float> m_distances;
    std::vector<std::pair<float, float>> m_rowRanges; ///< the least and the greatest of each row, in the area
    SplineUpscaler m_cellsToPixels;
    NoiseField m_grain;
    float m_grainReach = 0;
    float m_start = 0;
    float m_end = 0;
};

} // namespace Flourish
