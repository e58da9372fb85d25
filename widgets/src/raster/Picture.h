#pragma once

#include "raster/Surface.h"

#include <QImage>
#include <QRectF>

namespace Flourish {

/// Where a picture lies in an area: centred, and scaled as the mode says.
QRectF placedRect(QSizeF picture, QSizeF area, Qt::AspectRatioMode mode);
/// The same in whole pixels.
QRect placedPixels(QSize picture, QSize frame, Qt::AspectRatioMode mode);

/// A user's picture, brought to the frame's resolution and to sRGB, and kept until something changes.
class Picture
{
public:
    /// Lays the whole of `source` on `target` and keeps what falls within a frame of `frameSize`.
    /// Returns whether the result is new.
    bool place(const QImage &source, const QRect &target, QSize frameSize);

    bool isNull() const { return m_image.isNull(); }
    /// RGB32, or premultiplied ARGB32.
    const QImage &image() const { return m_image; }
    /// Where image() lies in the frame.
    QRect area() const { return m_area; }

    /// Replaces the pixels of area() in a surface whose corner lies at `origin` of the frame.
    void copyTo(Surface &surface, QPoint origin = {}) const;

private:
    const QImage &reduced(const QImage &source, QSize needed);

    qint64 m_sourceKey = 0;
    QRect m_target;
    QRect m_area;
    QImage m_reduced;
    QImage m_image;
};

} // namespace Flourish
