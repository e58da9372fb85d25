#include "fire/FireEffect.h"

#include <utility>

namespace Flourish {

AccessibleInfo FireEffect::accessibleInfo() const
{
    return {.name = fuelText().isEmpty() ? FireWidget::tr("Fire") : fuelText()};
}

FireColors FireEffect::colors() const
{
    return {flameStyle() == FireWidget::Classic, Color::from(coreColor()), Color::from(flameColor()),
            Color::from(tipColor())};
}

void FireEffect::prepare(const Canvas &canvas)
{
    if (m_fuel.prepare(fuelImage.image(), fuelText(), widget().font(), colors(), canvas.pixels))
        m_isFuelNew = true;
    const FireGrid grid = FireGrid::fitting(canvas, m_fuel.area(), float(flameHeightRatio()));
    if (m_isFuelNew || grid != m_model.grid())
        m_model.setGrid(grid, m_fuel.onGrid(grid));
    m_isFuelNew = false;
    m_model.configure({.heightRatio = float(flameHeightRatio()),
                       .intensity = float(intensity()),
                       .wind = float(wind()),
                       .turbulence = float(turbulence()),
                       .sparks = float(sparks()),
                       .burning = burning()});
    m_renderer.prepare(canvas, grid, colors());
}

void FireEffect::restart(Random random)
{
    m_model.restart(random);
    m_wasAlight = m_model.isAlight();
}

void FireEffect::step(double milliseconds)
{
    m_moved = m_moved || (milliseconds > 0 && m_model.isAlight());
    m_model.advance(milliseconds);
}

void FireEffect::settle()
{
    m_moved = m_model.settle() || m_moved;
}

QRegion FireEffect::takeDamage()
{
    const QRect before = std::exchange(m_litArea, m_renderer.litArea(m_model) | m_fuel.area());
    return std::exchange(m_moved, false) ? before | m_litArea : QRect();
}

void FireEffect::render(Surface &frame, std::span<const QRect> areas)
{
    m_renderer.render(m_model, m_fuel, frame, areas);
}

double FireEffect::restingTime() const
{
    return m_model.isAlight() ? 0 : kForever;
}

bool FireEffect::react(const PointerEvent &event)
{
    if (running() && (event.phase == PointerEvent::Hover || event.phase == PointerEvent::Drag))
        m_model.stir(m_model.grid().toCells(event.path.p1()), m_model.grid().toCells(event.path.p2()));
    // The mouse is followed by its hover, so its buttons stay the parent's. Fingers have to be taken.
    return running() && event.isTouch;
}

void FireEffect::publish()
{
    if (std::exchange(m_wasAlight, m_model.isAlight()) && !m_wasAlight)
        hold(&FireWidget::extinguished);
}

} // namespace Flourish
