#include "raster/Drawing.h"

#include "raster/Bands.h"
#include "raster/PictureScaler.h"
#include "raster/RasterKernels.h"

#include <QPaintEngine>
#include <QPainter>
#include <QtMath>

#include <atomic>
#include <optional>

namespace Flourish {
namespace {

/// Qt 6.4 hands scaled drawing of 96 rows or more to the global thread pool.
constexpr qreal kScaledStripRows = 64;

/// The image that a painter draws into, if it is one.
QImage *targetOf(const QPainter &painter)
{
    const QPaintEngine *engine = painter.paintEngine();
    const bool isImage = engine && engine->type() == QPaintEngine::Raster
                         && engine->paintDevice()->devType() == QInternal::Image;
    return isImage ? static_cast<QImage *>(engine->paintDevice()) : nullptr;
}

QRectF placeOnDevice(const QPainter &painter, const Surface &surface, qreal scale)
{
    return painter.deviceTransform().mapRect(QRectF(QPointF(), QSizeF(surface.size()) / scale));
}

/// As targetOf(), if the painter does nothing to a picture but place and scale it.
QImage *plainTargetOf(const QPainter &painter)
{
    QImage *target = targetOf(painter);
    if (!target)
        return nullptr;
    const QTransform transform = painter.deviceTransform();
    const bool isPlain = transform.type() <= QTransform::TxScale && transform.m11() > 0 && transform.m22() > 0
                         && painter.opacity() == 1 && !painter.hasClipping()
                         && painter.compositionMode() == QPainter::CompositionMode_SourceOver
                         && (target->format() == QImage::Format_RGB32
                             || target->format() == QImage::Format_ARGB32_Premultiplied);
    return isPlain && target->isDetached() ? target : nullptr;
}

/// The pixels that follow are another widget's, so the last vector is blended in a copy.
void blendExactly(const QRgb *top, QRgb *out, int count)
{
    const int whole = count / kMaxLanes * kMaxLanes;
    blendPixels(top, out, whole);
    std::array<QRgb, kMaxLanes> rest{};
    std::copy(out + whole, out + count, rest.begin());
    blendPixels(top + whole, rest.data(), count - whole);
    std::copy_n(rest.begin(), count - whole, out + whole);
}

/// Getting a large frame into the window takes a third of its time, or most of it if it has to be scaled,
/// and QPainter does that on one thread. Returns false where only QPainter can.
bool drawOnAllThreads(const QPainter &painter, Surface &surface, qreal scale, bool opaque)
{
    QImage *target = plainTargetOf(painter);
    if (!target)
        return false;
    const QRectF place = placeOnDevice(painter, surface, scale);
    const QRect inView = (place & target->rect()).toAlignedRect();
    const QRegion clip = painter.paintEngine()->systemClip() & inView;
    if (clip.isEmpty())
        return false;

    const QRect area = clip.boundingRect();
    std::optional<PictureScaler> scaler;
    QPoint corner;
    if (place.size() == QSizeF(surface.size()))
        corner = nearestPixel(place.topLeft());
    else
        scaler.emplace(imageView(surface), place, area);

    uchar *bits = target->bits();
    const qsizetype stride = target->bytesPerLine();
    const QRegion drawn = scaler ? clip : clip & surface.rect().translated(corner);
    forEachBand(
        {drawn.begin(), drawn.end()},
        [&](const QRect &band) {
            const RowBuffer<QRgb> workspace = scaler ? scaler->newWorkspace() : RowBuffer<QRgb>();
            const RowBuffer<QRgb> scaledRow = scaler ? RowBuffer<QRgb>(band.width()) : RowBuffer<QRgb>();
            for (QPoint start = band.topLeft(); start.y() <= band.bottom(); ++start.ry()) {
                if (scaler)
                    scaler->write(start - area.topLeft(), band.width(), scaledRow.data(), workspace);
                const QRgb *row =
                    scaler ? scaledRow.data() : surface.row(start.y() - corner.y()) + start.x() - corner.x();
                QRgb *out = reinterpret_cast<QRgb *>(bits + start.y() * stride) + start.x();
                if (opaque)
                    std::copy_n(row, band.width(), out);
                else
                    blendExactly(row, out, band.width());
            }
        },
        scaler ? 3 : 1);
    return true;
}

/// Returns whether all that it copied is opaque.
bool copyFromDevice(const QImage &device, const QRegion &clip, Surface &surface, QPoint corner)
{
    const QRegion read = clip & device.rect() & surface.rect().translated(corner);
    const QRgb alpha = device.hasAlphaChannel() ? 0 : ~RGB_MASK;
    std::atomic<bool> isOpaque = true;
    forEachBand({read.begin(), read.end()}, [&](const QRect &band) {
        for (int y = band.top(); y <= band.bottom(); ++y) {
            if (!copyPixels(pixelRow(device, y) + band.left(), alpha,
                            surface.row(y - corner.y()) + band.left() - corner.x(), band.width()))
                isOpaque = false;
        }
    });
    return isOpaque;
}

} // namespace

QPoint nearestPixel(QPointF position)
{
    // Halves go up, as they do at a widget's far edges.
    return {qFloor(position.x() + 0.5), qFloor(position.y() + 0.5)};
}

QRect pixelsToDraw(const QPainter &painter, const QRegion &region, qreal scale)
{
    // Qt rounds a widget's place on the screen, and scaling reads the pixels around.
    const QRectF devicePixel = painter.deviceTransform().inverted().mapRect(QRectF(0, 0, 1, 1));
    const qreal margin = 2 + 2 * scale * std::min(std::max(devicePixel.width(), devicePixel.height()), 1e6);
    const QRectF area = QTransform::fromScale(scale, scale).mapRect(QRectF(region.boundingRect()));
    return area.adjusted(-margin, -margin, margin, margin).toAlignedRect();
}

bool readSurface(const QPainter &painter, const QRegion &region, Surface &surface, qreal scale)
{
    const QImage *source = targetOf(painter);
    if (!source) {
        surface.fill(0);
        return false;
    }
    const QRectF place = placeOnDevice(painter, surface, scale);
    if (plainTargetOf(painter) && place.size() == QSizeF(surface.size()))
        return copyFromDevice(*source, painter.paintEngine()->systemClip(), surface,
                              nearestPixel(place.topLeft()));

    QImage shown(source->constBits(), source->width(), source->height(), source->bytesPerLine(),
                 source->format());
    QImage pixels = imageView(surface);
    QPainter reader(&pixels);
    reader.scale(scale, scale);
    reader.setClipRegion(region);
    reader.setTransform(painter.deviceTransform().inverted(), true);
    reader.setCompositionMode(QPainter::CompositionMode_Source);
    reader.setRenderHint(QPainter::SmoothPixmapTransform);
    reader.drawImage(0, 0, shown);
    return !source->hasAlphaChannel();
}

void paintSurface(QPainter &painter, const QRegion &region, Surface &surface, qreal scale, bool opaque)
{
    if (drawOnAllThreads(painter, surface, scale, opaque))
        return;
    QImage image = imageView(surface, opaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(scale);

    const qreal deviceScale = painter.device()->devicePixelRatio();
    const bool isScaled = !qFuzzyCompare(deviceScale, scale);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, isScaled);
    // Drawn whole under one rectangle at a time: any other way resamples at fractional pixel ratios
    // or goes through the global thread pool.
    for (const QRect &rect : region) {
        const int stripHeight = isScaled ? qCeil(kScaledStripRows / deviceScale) : rect.height();
        for (int top = rect.top(); top <= rect.bottom(); top += stripHeight) {
            painter.save();
            painter.setClipRect(rect & QRect(rect.left(), top, rect.width(), stripHeight), Qt::IntersectClip);
            // Given only a corner, Qt ignores a pixel ratio below 1.
            if (isScaled)
                painter.drawImage(QRectF(QPointF(), image.deviceIndependentSize()), image);
            else
                painter.drawImage(QPoint(), image);
            painter.restore();
        }
    }
}

} // namespace Flourish
