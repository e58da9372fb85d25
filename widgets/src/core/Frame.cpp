#include "core/Frame.h"

#include "raster/Bands.h"

#include <QPaintEngine>
#include <QPainter>
#include <QtMath>

#include <utility>

namespace Flourish {
namespace {

constexpr qreal kMaxFramePixels = 7680.0 * 4320;
constexpr qreal kMaxFrameSide = 16384;
/// Qt 6.4 hands scaled drawing of 96 rows or more to the global thread pool.
constexpr qreal kScaledStripRows = 64;

/// Copying a large frame into the window takes a third of its time, and Qt does it on one thread. Where
/// drawing comes down to that copy, this does it on all threads. Returns false where it does not.
bool copyOnAllThreads(const QPainter &painter, const Surface &surface, qreal scale)
{
    const QPaintEngine *engine = painter.paintEngine();
    if (!engine || engine->type() != QPaintEngine::Raster
        || engine->paintDevice()->devType() != QInternal::Image)
        return false;
    auto *target = static_cast<QImage *>(engine->paintDevice());
    const QTransform toTarget = painter.deviceTransform();
    const QPoint corner(qRound(toTarget.dx()), qRound(toTarget.dy()));
    const bool isPlainCopy = toTarget == QTransform(scale, 0, 0, scale, corner.x(), corner.y())
                             && painter.opacity() == 1
                             && painter.compositionMode() == QPainter::CompositionMode_SourceOver
                             && (target->format() == QImage::Format_RGB32
                                 || target->format() == QImage::Format_ARGB32_Premultiplied);
    const QRegion clip = engine->systemClip() & target->rect() & surface.rect().translated(corner);
    if (!isPlainCopy || clip.isEmpty() || !target->isDetached())
        return false;

    uchar *bits = target->bits();
    const qsizetype stride = target->bytesPerLine();
    forEachBand({clip.begin(), clip.end()}, [&](const QRect &band) {
        for (int y = band.top(); y <= band.bottom(); ++y) {
            std::copy_n(surface.row(y - corner.y()) + band.left() - corner.x(), band.width(),
                        reinterpret_cast<QRgb *>(bits + y * stride) + band.left());
        }
    });
    return true;
}

} // namespace

Canvas canvasFor(QSize size, qreal scale, const QColor &background)
{
    scale = std::min({std::max(scale, kMinScale), std::sqrt(kMaxFramePixels / size.width() / size.height()),
                      kMaxFrameSide / std::max(size.width(), size.height())});
    // The allowance keeps 100 × 1.1 from becoming 111.
    const auto pixels = [scale](int length) { return std::max(1, qCeil(length * scale - 1e-6)); };
    return {size, {pixels(size.width()), pixels(size.height())}, scale, qPremultiply(background.rgba())};
}

QRegion toLogical(const QRegion &area, qreal scale)
{
    if (scale == 1)
        return area;
    QRegion result;
    // One pixel more, because a scaled frame bleeds and Qt rounds a widget's place on the screen.
    for (const QRect &rect : area) {
        const QRectF grown = rect.adjusted(-1, -1, 1, 1);
        result += QRectF(grown.topLeft() / scale, grown.size() / scale).toAlignedRect();
    }
    return result;
}

void paintSurface(QPainter &painter, const QRegion &region, Surface &surface, qreal scale, bool opaque)
{
    if (opaque && copyOnAllThreads(painter, surface, scale))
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
            painter.setClipRect(rect & QRect(rect.left(), top, rect.width(), stripHeight));
            // Given only a corner, Qt ignores a pixel ratio below 1.
            if (isScaled)
                painter.drawImage(QRectF(QPointF(), image.deviceIndependentSize()), image);
            else
                painter.drawImage(QPoint(), image);
        }
    }
}

void Frame::resize(QSize size)
{
    if (size != m_surface.size()) {
        m_surface = {}; // so that the old and the new are never held together
        m_surface = Surface(size);
    }
    m_outdated = m_surface.rect();
}

Surface &Frame::upToDate(const Render &render)
{
    QRegion aligned;
    for (const QRect &rect : std::exchange(m_outdated, {}) & m_surface.rect())
        aligned += alignedToVectors(rect);
    if (!aligned.isEmpty())
        render(m_surface, {aligned.begin(), aligned.end()});
    return m_surface;
}

} // namespace Flourish
