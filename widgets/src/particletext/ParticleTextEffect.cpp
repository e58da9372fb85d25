#include "particletext/ParticleTextEffect.h"

#include <QStyle>

#include <utility>

namespace Flourish {

AccessibleInfo ParticleTextEffect::accessibleInfo() const
{
    const QString name = shownText();
    return {.role = QAccessible::StaticText,
            .name = name.isEmpty() ? ParticleTextWidget::tr("Particle text") : name};
}

QString ParticleTextEffect::shownText() const
{
    return texts().isEmpty() ? text() : texts().value(texts() == m_cycle ? m_cycleIndex : 0);
}

void ParticleTextEffect::prepare(const Canvas &canvas)
{
    if (std::exchange(m_cycle, texts()) != texts()) {
        m_cycleIndex = 0;
        m_held = 0;
    }
    model.setSpace(canvas.pixels, float(canvas.scale));
    updatePattern();
    updatePointers();
}

void ParticleTextEffect::updatePattern()
{
    const bool isText = image().isNull();
    m_pattern.update({.content = {isText ? shownText() : QString(), image.image().cacheKey()},
                      .font = widget().font(),
                      .alignment = QStyle::visualAlignment(widget().layoutDirection(), alignment()),
                      .autoFit = autoFit(),
                      .wordWrap = wordWrap(),
                      .radius = particleRadius(),
                      .maxCount = maxParticleCount(),
                      .pixels = canvas().pixels,
                      .scale = canvas().scale},
                     image.image());
    const std::vector<Dot> homes = m_pattern.colored(Color::from(color()), Color::from(endColor()));
    if (m_pattern.change() == DotPattern::Content && hasBegun()) {
        model.form(homes, transition() == ParticleTextWidget::Burst ? Flight::Burst : Flight::Morph,
                   transitionDuration());
        m_held = 0;
    } else if (m_pattern.change() != DotPattern::None) {
        model.relocate(homes);
    } else {
        model.recolor(homes);
    }
    m_pattern.markFollowed();
}

void ParticleTextEffect::updatePointers()
{
    std::vector<QPointF> positions =
        running() && repelRadius() > 0 ? pointers().positions() : std::vector<QPointF>();
    for (QPointF &position : positions)
        position *= canvas().scale;
    model.setRepellers(std::move(positions), float(repelRadius() * canvas().scale));
}

void ParticleTextEffect::restart(Random random)
{
    m_cycleIndex = 0;
    m_held = 0;
    updatePattern();
    model.restart(random, assembleOnShow() ? transitionDuration() : 0);
}

void ParticleTextEffect::step(double milliseconds)
{
    // In parts, so that an arrival or the next text falls at its exact time.
    do {
        const bool wasCycling = isCycling();
        const double untilEvent = wasCycling ? std::max(0.0, holdDuration() - m_held) : model.timeToArrival();
        const double part = std::min(milliseconds, untilEvent);
        model.advance(part);
        milliseconds -= part;
        m_held = wasCycling ? m_held + part : 0;
        if (wasCycling && part == untilEvent) {
            m_cycleIndex = (m_cycleIndex + 1) % m_cycle.size();
            m_held = 0;
            updatePattern();
        }
    } while (milliseconds > 0);
}

QRegion ParticleTextEffect::takeDamage()
{
    return model.takeMoved() ? m_renderer.update(model, canvas()) : QRect();
}

void ParticleTextEffect::render(Surface &frame, std::span<const QRect> areas)
{
    m_renderer.render(frame, areas, canvas().background);
}

double ParticleTextEffect::restingTime() const
{
    if (model.isMoving())
        return 0;
    if (isCycling())
        return std::max(0.0, holdDuration() - m_held);
    return kForever;
}

bool ParticleTextEffect::react(const PointerEvent &event)
{
    updatePointers();
    if (!running() || repelRadius() == 0)
        return false;
    if (event.phase == PointerEvent::Press)
        model.burstFrom(event.path.p2() * canvas().scale, transitionDuration());
    return true;
}

void ParticleTextEffect::publish()
{
    announce(particleCount, m_pattern.count(), &ParticleTextWidget::particleCountChanged);
    for (int arrivals = hasBegun() ? model.takeArrivals() : 0; arrivals > 0; --arrivals)
        hold(&ParticleTextWidget::formed);
}

} // namespace Flourish
