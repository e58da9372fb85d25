#include "core/Frame.h"

#include <QtMath>

#include <utility>

namespace Flourish {
namespace {

constexpr qreal kMinScale = 0.05;
constexpr qreal kMaxFramePixels = 7680.0 * 4320;
constexpr qreal kMaxFrameSide = 16384;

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

QRegion toPixels(const QRegion &area, qreal scale)
{
    QRegion result;
    for (const QRectF rect : area)
        result += QRectF(rect.topLeft() * scale, rect.size() * scale).toAlignedRect();
    return result;
}

void Frame::resize(QSize size)
{
    m_size = size;
    m_outdated = QRect(QPoint(), size);
}

Surface &Frame::upToDate(Layer layer, const QRect &wanted, const Render &render)
{
    m_surface.reshape(m_size);
    if (std::exchange(m_layer, layer) != layer)
        m_outdated = m_surface.rect();
    const QRect rows = QRect(0, wanted.top(), m_size.width(), wanted.height()) & m_surface.rect();
    QRegion aligned;
    for (const QRect &rect : m_outdated.intersected(rows))
        aligned += alignedToVectors(rect);
    if (!aligned.isEmpty())
        render(m_surface, {aligned.begin(), aligned.end()});
    m_outdated = (m_outdated & m_surface.rect()) - rows;
    return m_surface;
}

} // namespace Flourish
