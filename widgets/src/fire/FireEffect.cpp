#include "fire/FireEffect.h"

#include <utility>

namespace Flourish {

FireColors FireEffect::colors() const
{
    return {flameStyle() == FireWidget::Classic, Color::from(coreColor()), Color::from(flameColor()),
            Color::from(tipColor())};
}

void FireEffect::prepare()
{
    const bool isFuelNew =
        m_fuel.prepare(fuelImage.image(), fuelText(), view().font, colors(), canvas().pixels);
    const FireGrid grid = FireGrid::fitting(canvas(), m_fuel.area(), float(flameHeightRatio()));
    if (isFuelNew || grid != m_model.grid())
        m_model.setGrid(grid, m_fuel.onGrid(grid));
    m_model.configure({.heightRatio = float(flameHeightRatio()),
                       .intensity = float(intensity()),
                       .wind = float(wind()),
                       .turbulence = float(turbulence()),
                       .sparks = float(sparks()),
                       .burning = burning()});
    m_renderer.prepare(canvas(), grid, colors());
}

void FireEffect::restart(Random random)
{
    m_model.restart(random);
    // A restart while the flames die down ends them, and that is still announced.
    m_wasAlight = m_model.isAlight() || (hasBegun() && m_wasAlight);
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

bool FireEffect::react(const Input &input)
{
    if (running() && (input.kind == Input::Hover || input.kind == Input::Drag))
        m_model.stir(m_model.grid().toCells(input.path.p1()), m_model.grid().toCells(input.path.p2()));
    return false;
}

QRegion FireEffect::takeChanges(SignalQueue &queue)
{
    if (std::exchange(m_wasAlight, m_model.isAlight()) && !m_wasAlight)
        queue.add(&FireWidget::extinguished);
    const QRect before = std::exchange(m_litArea, m_renderer.litArea(m_model) | m_fuel.area());
    return std::exchange(m_moved, false) ? before | m_litArea : QRect();
}

void FireEffect::render(Layer /*layer*/, Surface &frame, std::span<const QRect> areas)
{
    m_renderer.render(m_model, m_fuel, frame, areas);
}

void FireEffect::discard() noexcept
{
    m_renderer = {};
    m_model = {};
    m_fuel = {};
}

Status FireEffect::status() const
{
    return {.restingTime = m_model.isAlight() ? 0 : kForever,
            .name = fuelText().isEmpty() ? FireWidget::tr("Fire") : fuelText()};
}

} // namespace Flourish
