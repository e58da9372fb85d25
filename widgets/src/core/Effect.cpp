#include "core/Effect.h"

#include "core/Drawing.h"
#include "raster/Picture.h"

#include <QPainter>
#include <QRandomGenerator>
#include <QScroller>

#include <utility>

namespace Flourish {
namespace {

/// At a lower frame rate, a setter that waited for the next tick would seem not to work.
constexpr int kLeastFluidRate = 20;

/// Kinetic scrolling sees a touch before the widget does, even one that the widget accepts.
void stopScrollersAround(const QWidget &widget)
{
    for (QWidget *ancestor = widget.parentWidget(); ancestor; ancestor = ancestor->parentWidget()) {
        if (QScroller::hasScroller(ancestor))
            QScroller::scroller(ancestor)->stop();
    }
}

} // namespace

void Effect::attach(EffectWidget *widget)
{
    m_widget = widget;
    m_signals.attach(widget);
    m_clock.attach(widget, [this] { tick(); });
    m_memory.attach(widget, [this] { invalidate(); });
}

void Effect::invalidate(Impact impact)
{
    catchUp();
    m_unprepared = true;
    if (impact == Impact::Picture) {
        m_pictureChanged = true;
        // The next frame may let the background through, and Qt decides on that before it paints.
        m_widget->setAttribute(Qt::WA_OpaquePaintEvent, false);
        m_unrequested = m_widget->rect();
    }
    if (!leavesItToNextTick() || frameRate() < kLeastFluidRate)
        requestPaint();
    schedule();
}

void Effect::restartSoon()
{
    m_restartWanted = true;
    invalidate();
}

void Effect::refresh()
{
    withinMemory([this] {
        synchronize();
        finish();
    });
    m_signals.deliverLater();
}

void Effect::advance(double milliseconds)
{
    act([&] {
        step(milliseconds);
        m_hasAdvanced = true;
    });
}

QImage Effect::currentImage()
{
    if (m_widget->size().isEmpty())
        return {};
    QImage image;
    withinMemory([&] {
        begin();
        finish();
        image = allocated(copyOf(imageView(renderedFrame({QPoint(), m_canvas.pixels}))));
        image.setDevicePixelRatio(m_canvas.scale);
    });
    m_signals.deliverLater();
    return image;
}

void Effect::paint(const QRegion &region)
{
    paintLayer(*m_widget, [&](QPainter &painter) { draw(painter, region); });
}

void Effect::paintLayer(QWidget &layer, const std::function<void(QPainter &)> &drawLayer)
{
    const bool isDrawn = withinMemory([&] {
        begin();
        m_seen = m_widget->isVisible();
        m_awaitingPaint = false;
        finish();
        QPainter painter(&layer);
        drawLayer(painter);
    });
    if (!isDrawn) {
        QPainter painter(&layer);
        drawStandIn(painter);
    }
    m_signals.deliverLater();
}

void Effect::draw(QPainter &painter, const QRegion &region)
{
    Surface &frame = renderedFrame(pixelsToDraw(painter, region, m_canvas.scale));
    paintSurface(painter, region, frame, m_canvas.scale, isOpaque());
}

void Effect::hidden()
{
    catchUp();
    m_seen = false;
    schedule();
    cancelInput();
}

void Effect::input(QEvent &event)
{
    const bool used = interactive() && dispatch(m_pointers.read(event));
    event.setAccepted(used);
    if (used)
        stopScrollersAround(*m_widget);
    else if (event.type() == QEvent::TouchBegin) // and its end will not come here
        dispatch(m_pointers.cancel());
    // Qt goes on using the widget after an event that it did not accept.
    if (used)
        m_signals.deliver();
    else
        m_signals.deliverLater();
}

void Effect::cancelInput()
{
    dispatch(m_pointers.cancel());
    m_signals.deliverLater();
}

bool Effect::dispatch(const PointerTracker::Events &events)
{
    if (events.empty())
        return false;
    bool used = false;
    auto event = events.begin(); // outside, so that a second try does not repeat what was done
    withinMemory([&] {
        begin();
        for (; event != events.end(); ++event) {
            const bool isHover = event->phase == PointerEvent::Hover || event->phase == PointerEvent::Leave;
            used = (react(*event) && !isHover) || used;
        }
        finish();
    });
    return used;
}

/// Where memory runs out, tries again at half the resolution. Returns false if the work is left undone.
bool Effect::withinMemory(const std::function<void()> &work)
{
    const bool wasStarved = m_memory.isStarved();
    for (int attempt = 0; attempt == 0 || !m_memory.isStarved(); ++attempt) {
        try {
            work();
            m_memory.noteSuccess();
            if (attempt > 0 || wasStarved)
                topLayer().update();
            return true;
        } catch (const std::bad_alloc &) {
            m_clock.stop();
            m_frame = {};
            m_unprepared = m_pictureChanged = true;
            m_memory.noteFailure(m_canvas);
        }
    }
    m_seen = false;
    m_widget->setAttribute(Qt::WA_OpaquePaintEvent, false);
    return false;
}

/// Does the work that setters put off.
void Effect::synchronize()
{
    // A hidden widget hears of neither its size nor its style sheet, and none hears of its pixel ratio.
    m_widget->ensurePolished();
    QSize size = m_widget->size();
    // Collapsed to nothing, it carries on at the size that it had.
    if (size.isEmpty())
        size = m_canvas.size.isEmpty() ? sizeHint() : m_canvas.size;
    if (size != m_canvas.size)
        m_memory.lift();
    const qreal scale = renderScale() > 0 ? renderScale() : m_widget->devicePixelRatio();
    const Canvas canvas = canvasFor(size, std::min(scale, m_memory.scaleLimit()), backgroundColor());
    if (std::exchange(m_canvas, canvas) != canvas)
        m_unprepared = m_pictureChanged = true;
    if (std::exchange(m_unprepared, false)) {
        prepare(canvas);
        if (m_restartWanted || !m_begun)
            restart(Random(seed() != 0 ? seed() : QRandomGenerator::global()->generate()));
        m_restartWanted = false;
    }
}

void Effect::begin()
{
    catchUp();
    synchronize();
    m_begun = true;
    if (!running())
        settle();
}

/// Ends a piece of work on the model: repaints what it changed, holds signals, and sets the clock.
void Effect::finish()
{
    if (!running())
        settle();

    const QRegion damage = takeDamage();
    const bool allChanged = std::exchange(m_pictureChanged, false);
    if (allChanged) {
        m_frame.resize(m_canvas.pixels);
    } else if (!damage.isEmpty()) {
        m_frame.invalidate(damage);
        m_unrequested += toLogical(damage, m_canvas.scale);
    }
    m_widget->setAttribute(Qt::WA_OpaquePaintEvent, isOpaque());

    m_isFrameUnannounced = m_isFrameUnannounced || allChanged || !damage.isEmpty();
    // Without memory, each paint or slot would fail and so ask for the next.
    if ((std::exchange(m_hasAdvanced, false) || !leavesItToNextTick()) && !m_memory.isStarved()) {
        requestPaint();
        if (std::exchange(m_isFrameUnannounced, false))
            hold(&EffectWidget::frameChanged);
    }
    // Before publish(), because a slot for one of the effect's own signals may well start something new.
    announce(idle, restingTime() == kForever, &EffectWidget::idleChanged);
    publish();
    schedule();
}

/// Hands the model the part of a rest that has passed, before something cuts the rest short.
void Effect::catchUp()
{
    if (!m_clock.isResting())
        return;
    // Only once: after a failure the model has to be prepared anew.
    double rested = std::min(m_clock.takeElapsed() * timeScale(), restingTime());
    withinMemory([&] {
        if (rested > 0)
            step(std::exchange(rested, 0));
    });
}

double Effect::timeToNextMove() const
{
    return m_seen && running() && frameRate() > 0 && timeScale() > 0 ? restingTime() : kForever;
}

bool Effect::leavesItToNextTick() const
{
    return keepsToTicks() && m_clock.isTicking() && timeToNextMove() == 0;
}

void Effect::requestPaint()
{
    if (m_unrequested.isEmpty())
        return;
    topLayer().update(std::exchange(m_unrequested, {}));
    m_awaitingPaint = true;
}

void Effect::schedule()
{
    if (const double rest = timeToNextMove(); rest != kForever)
        m_clock.requestTick(1000.0 / frameRate(), rest / timeScale());
    else
        m_clock.stop();
}

void Effect::tick()
{
    // Qt does not say when a widget is scrolled away or covered. It shows in an update of the whole
    // widget that brings no paint; the next paint starts the clock again.
    m_unpaintedTicks = m_awaitingPaint ? m_unpaintedTicks + 1 : 0;
    if (m_unpaintedTicks > 1) {
        m_seen = false;
        m_clock.stop();
        return;
    }
    if (m_unpaintedTicks == 1)
        topLayer().update();
    m_widget->advance(m_clock.takeElapsed() * timeScale());
}

Surface &Effect::renderedFrame(const QRect &wanted)
{
    return m_frame.upToDate(wanted,
                            [this](Surface &frame, std::span<const QRect> areas) { render(frame, areas); });
}

} // namespace Flourish
