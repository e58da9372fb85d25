#pragma once

#include "raster/PictureScalerKernels.h"
#include "raster/Surface.h"

#include <QRectF>

#include <vector>

namespace Flourish {

/// Scales a picture row by row: by averaging where it shrinks, and bilinearly where it grows. Qt does the
/// same, but several times slower, only into a new image, and on the application's thread pool.
class PictureScaler
{
public:
    /// Lays `source`, of 32-bit premultiplied pixels, on `target`. Only the part `area` of that is made.
    PictureScaler(QImage source, const QRectF &target, const QRect &area);

    /// One thread's room for work.
    RowBuffer<QRgb> newWorkspace() const { return RowBuffer<QRgb>(m_source.width()); }
    /// Writes `count` pixels from `start`, which is counted from the corner of the area.
    void write(QPoint start, int count, QRgb *out, const RowBuffer<QRgb> &workspace) const;

private:
    class Axis
    {
    public:
        Axis() = default;
        /// Output i stands for the source from `origin + i * step` to one step further.
        Axis(int sourceLength, double origin, double step, int length);

        Mixture from(int output) const;

    private:
        int m_taps = 1;
        std::vector<std::int32_t> m_firsts;
        std::vector<std::int32_t> m_weights;
    };

    QImage m_source;
    Surface m_reduced;
    bool m_isEnlarging = false;
    Axis m_columns;
    Axis m_rows;
};

/// The whole of a picture, of 32-bit premultiplied pixels, at another size.
Surface scaled(const QImage &source, QSize size);

} // namespace Flourish
