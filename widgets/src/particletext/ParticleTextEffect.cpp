#include "particletext/ParticleTextEffect.h"

#include "raster/TextShape.h"

#include <QStyle>

#include <utility>

namespace Flourish {

QString ParticleTextEffect::shownText() const
{
    return texts().isEmpty() ? text() : texts().value(texts() == m_cycle ? m_cycleIndex : 0);
}

void ParticleTextEffect::prepare()
{
    if (std::exchange(m_cycle, texts()) != texts()) {
        m_cycleIndex = 0;
        m_held = 0;
    }
    model.setSpace(canvas().pixels, float(canvas().scale));
    updatePattern();
    updatePointers();
}

void ParticleTextEffect::updatePattern()
{
    const bool isText = image().isNull();
    const Qt::LayoutDirection direction = isText ? TextShape::directionOf(shownText()) : view().direction;
    const DotPattern::Change change =
        m_pattern.update({.content = {isText ? shownText() : QString(), image.image().cacheKey()},
                          .font = view().font,
                          .alignment = QStyle::visualAlignment(direction, alignment()),
                          .autoFit = autoFit(),
                          .wordWrap = wordWrap(),
                          .radius = particleRadius(),
                          .maxCount = maxParticleCount(),
                          .pixels = canvas().pixels,
                          .scale = canvas().scale},
                         image.image());
    const std::vector<Dot> homes = m_pattern.colored(Color::from(color()), Color::from(endColor()));
    if (change == DotPattern::Content && hasBegun()) {
        model.form(homes, transition() == ParticleTextWidget::Burst ? Flight::Burst : Flight::Morph,
                   transitionDuration());
        m_held = 0;
    } else if (change != DotPattern::None) {
        model.relocate(homes);
    } else {
        model.recolor(homes);
    }
}

void ParticleTextEffect::updatePointers()
{
    std::vector<QPointF> positions = running() && repelRadius() > 0 ? pointers() : std::vector<QPointF>();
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

void ParticleTextEffect::settle()
{
    model.settle();
}

bool ParticleTextEffect::react(const Input &input)
{
    updatePointers();
    if (input.kind != Input::Press || !running() || repelRadius() == 0)
        return false;
    const QPointF position = input.path.p2() * canvas().scale;
    if (!m_renderer.hasDotNear(model, position, repelRadius() * canvas().scale))
        return false;
    model.burstFrom(position, transitionDuration());
    return true;
}

QRegion ParticleTextEffect::takeChanges(SignalQueue &queue)
{
    queue.assign(particleCount, m_pattern.count(), &ParticleTextWidget::particleCountChanged);
    for (int arrivals = hasBegun() ? model.takeArrivals() : 0; arrivals > 0; --arrivals)
        queue.add(&ParticleTextWidget::formed);
    return model.takeMoved() ? m_renderer.update(model, canvas()) : QRect();
}

void ParticleTextEffect::render(Layer /*layer*/, Surface &frame, std::span<const QRect> areas)
{
    m_renderer.render(frame, areas, canvas().background);
}

void ParticleTextEffect::discard() noexcept
{
    m_renderer = {};
    model = {};
    m_pattern = {};
}

Status ParticleTextEffect::status() const
{
    double rest = kForever;
    if (isCycling())
        rest = std::max(0.0, holdDuration() - m_held);
    const QString shown = shownText();
    return {.restingTime = model.isMoving() ? 0 : rest,
            .role = QAccessible::StaticText,
            .name = shown.isEmpty() ? ParticleTextWidget::tr("Particle text") : shown};
}

} // namespace Flourish
