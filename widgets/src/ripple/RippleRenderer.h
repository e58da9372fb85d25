#pragma once

#include "raster/Magnifier.h"
#include "raster/Picture.h"
#include "ripple/RippleModel.h"

#include <QRegion>

namespace Flourish {

struct WaterLook
{
    float refraction = 0;
    float shading = 0;
    QRgb tint = 0;
};

/// Shows the picture through the water.
class RippleRenderer
{
public:
    /// A null picture means the pool floor.
    void setPicture(const Canvas &canvas, const QImage &picture, Qt::AspectRatioMode mode);
    /// Follows setPicture().
    void setWater(qreal cellSize, const WaterLook &look);

    bool fillsFrame() const { return m_optics.fillsFrame; }
    QRegion pixelsOf(const std::vector<QRect> &cells) const;
    void render(const RippleModel &model, Surface &frame, std::span<const QRect> areas) const;

private:
    void renderBand(const RippleModel &model, Surface &frame, const QRect &band) const;

    Canvas m_canvas;
    QImage m_floor;
    Picture m_picture;
    QImage m_sampled;
    Optics m_optics{};
    qreal m_cellPixels = 0;
    Magnifier m_cellsToPixels;
};

} // namespace Flourish
