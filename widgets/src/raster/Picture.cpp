#include "raster/Picture.h"

#include "raster/Painting.h"

#include <QColorSpace>
#include <QPainter>

namespace Flourish {
namespace {

/// Keeps the coordinates of a hair-thin picture, expanded to fill a frame, within an int.
constexpr qreal kMaxPlacedLength = 1 << 24;

QImage inPixelFormat(const QImage &image)
{
    return image.convertToFormat(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied
                                                         : QImage::Format_RGB32);
}

QImage shrunk(const QImage &image, QSize size)
{
    return allocated(allocated(image).scaled(size.boundedTo(image.size()).expandedTo({1, 1}),
                                             Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

/// Shares the pixels where the part is about to be shrunk, and so is only read once.
QImage partOf(const QImage &image, const QRect &part, QSize shrunkTo)
{
    if (part == image.rect())
        return image;
    if (image.depth() != 32 || part.width() <= shrunkTo.width())
        return image.copy(part);
    QImage view(const_cast<uchar *>(image.constScanLine(part.top())) + part.left() * qsizetype(sizeof(QRgb)),
                part.width(), part.height(), image.bytesPerLine(), image.format());
    view.setColorSpace(image.colorSpace());
    return view;
}

/// The part `area` of `source` laid on `target`. Only what is needed for that part gets scaled.
QImage scaledPart(const QImage &source, const QRect &target, const QRect &area)
{
    QTransform toFrame = QTransform::fromTranslate(target.x(), target.y());
    toFrame.scale(qreal(target.width()) / source.width(), qreal(target.height()) / source.height());
    const QRect needed =
        toFrame.inverted().mapRect(QRectF(area)).toAlignedRect().adjusted(-1, -1, 1, 1) & source.rect();
    const QRect covered = toFrame.mapRect(QRectF(needed)).toRect();

    // scaled() averages, which shrinking needs. QPainter clips, which enlarging needs.
    QImage part = shrunk(inPixelFormat(partOf(source, needed, covered.size())), covered.size());
    if (covered == area && part.size() == area.size())
        return part;
    QImage result = paintedImage(area.size(), part.format(), [&](const QRect &band, Surface &surface) {
        QImage view = imageView(surface, part.format());
        QPainter painter(&view);
        painter.setClipRect(band);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(covered.translated(-area.topLeft()), part);
    });
    result.setColorSpace(part.colorSpace());
    return result;
}

} // namespace

QRectF placedRect(QSizeF picture, QSizeF area, Qt::AspectRatioMode mode)
{
    const QSizeF size = picture.scaled(area, mode).boundedTo({kMaxPlacedLength, kMaxPlacedLength});
    return {QPointF(area.width() - size.width(), area.height() - size.height()) / 2, size};
}

QRect placedPixels(QSize picture, QSize frame, Qt::AspectRatioMode mode)
{
    const QSize size = placedRect(picture, frame, mode).size().toSize().expandedTo({1, 1});
    return {QPoint((frame.width() - size.width()) / 2, (frame.height() - size.height()) / 2), size};
}

bool Picture::place(const QImage &source, const QRect &target, QSize frameSize)
{
    const QRect area = source.isNull() ? QRect() : target & QRect(QPoint(), frameSize);
    if (source.cacheKey() == m_sourceKey && target == m_target && area == m_area)
        return false;
    if (source.cacheKey() != m_sourceKey)
        m_reduced = {};

    m_image = area.isEmpty() ? QImage() : scaledPart(reduced(source, target.size()), target, area);
    // Its pixels are the frame's now; QPainter must not scale them again.
    m_image.setDevicePixelRatio(1);
    if (m_image.colorSpace().isValid() && m_image.colorSpace() != QColorSpace::SRgb)
        m_image.convertToColorSpace(QColorSpace::SRgb);
    m_sourceKey = source.cacheKey();
    m_target = target;
    m_area = area;
    return true;
}

void Picture::copyTo(Surface &surface, QPoint origin) const
{
    const QPoint corner = m_area.topLeft() - origin;
    for (int y = 0; y < m_area.height(); ++y)
        std::copy_n(pixelRow(m_image, y), m_area.width(), surface.row(corner.y() + y) + corner.x());
}

/// A large photo is read in full once; while the widget is resized, a smaller copy stands in for it.
const QImage &Picture::reduced(const QImage &source, QSize needed)
{
    // The copy keeps this much more than is needed, so that scaling twice does not blur.
    constexpr qreal kReserve = 1.1;
    QSize size = source.size();
    while (size.width() >= 2 * kReserve * needed.width() && size.height() >= 2 * kReserve * needed.height())
        size /= 2;
    if (size == source.size())
        return source;
    if (m_reduced.size() != size)
        m_reduced = shrunk(source, size);
    return m_reduced;
}

} // namespace Flourish
