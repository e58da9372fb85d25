#include "grass/GrassEffect.h"

#include <QtMath>

#include <utility>

namespace Flourish {

void GrassEffect::prepare(const Canvas &canvas)
{
    model.configure({.size = canvas.size,
                     .density = density(),
                     .tallest = float(bladeHeightRatio() * canvas.size.height()),
                     .heightVariation = float(heightVariation()),
                     .wind = float(wind()),
                     .sway = float(sway()),
                     .gustiness = float(gustiness()),
                     .follows = pointerMode() == GrassFieldWidget::Follow});
    updatePointers();
    m_sky.prepare(canvas, skyVisible(), skyImage.image());
    m_renderer.prepare(
        canvas, model.settings(),
        {float(bladeWidth()), Color::from(rootColor()), Color::from(tipColor()), m_sky.haze()});
}

void GrassEffect::restart(Random random)
{
    model.restart(random);
    m_sky.restart();
}

void GrassEffect::step(double milliseconds)
{
    model.advance(milliseconds);
    if (isSkyMoving() && milliseconds > 0) {
        m_sky.scroll(skySpeed() * canvas().scale * milliseconds / 1000);
        m_skyMoved = true;
    }
}

QRegion GrassEffect::takeDamage()
{
    const QRect frame(QPoint(), canvas().pixels);
    const bool grassMoved = model.takeMoved();
    if (std::exchange(m_skyMoved, false))
        return frame;
    const int top = frame.height() - qCeil(qreal(model.settings().tallest) * canvas().scale) - 1;
    return grassMoved ? frame.adjusted(0, std::max(top, 0), 0, 0) : QRect();
}

void GrassEffect::render(Surface &frame, std::span<const QRect> areas)
{
    m_renderer.render(model, m_sky, frame, areas);
}

bool GrassEffect::react(const PointerEvent &event)
{
    updatePointers();
    // The mouse is followed by its hover, so its buttons stay the parent's. Fingers have to be taken.
    return running() && event.isTouch;
}

} // namespace Flourish
