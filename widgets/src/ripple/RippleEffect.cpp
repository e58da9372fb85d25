#include "ripple/RippleEffect.h"

namespace Flourish {
namespace {

/// Logical pixels along a cell of the water. The smallest rings are five cells apart.
constexpr qreal kCellSize = 3;
/// Of a pressed drag's strength.
constexpr qreal kHoverStrength = 0.55;

} // namespace

Drop RippleEffect::dropOf(qreal radius, qreal strength) const
{
    return {float(dropRadius.clamped(radius)), float(dropStrength.clamped(strength))};
}

void RippleEffect::setVideoFrame(const QImage &frame)
{
    if (frame.isNull() && m_videoFrame.isNull())
        return;
    // A decoder's frame often wraps memory that it is about to reuse.
    m_videoFrame = copyOf(frame);
    invalidate();
}

QRectF RippleEffect::pictureRect() const
{
    return picture().isNull() ? widget().rect()
                              : placedRect(picture().size(), widget().size(), aspectRatioMode());
}

AccessibleInfo RippleEffect::accessibleInfo() const
{
    return {.name = RippleWidget::tr("Water")};
}

void RippleEffect::prepare(const Canvas &canvas)
{
    // At a low scale, cells grow so as not to be smaller than the frame's pixels.
    const qreal cellSize = std::max(kCellSize, 1.5 / canvas.scale);
    model.setPool(QSizeF(canvas.pixels) / canvas.scale, cellSize);
    model.configure({.drop = dropOf(dropRadius(), dropStrength()),
                     .waveSpeed = waveSpeed(),
                     .fadeDuration = double(fadeDuration()),
                     .rainRate = rainRate()});
    m_renderer.setPicture(canvas, picture(), aspectRatioMode());
    m_renderer.setWater(cellSize, {float(refraction()), float(shading()), tintColor().rgba()});
}

bool RippleEffect::react(const PointerEvent &event)
{
    if (!running())
        return false;
    if (event.phase == PointerEvent::Press)
        model.addDrop(event.path.p2(), dropOf(dropRadius(), dropStrength()));
    else if (event.phase == PointerEvent::Drag)
        model.addWake(event.path, dropOf(dropRadius(), dropStrength()));
    else if (event.phase == PointerEvent::Hover && rippleOnHover())
        model.addWake(event.path, dropOf(dropRadius(), dropStrength() * kHoverStrength));
    return true;
}

} // namespace Flourish
