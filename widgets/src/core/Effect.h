#pragma once

#include "core/Frame.h"
#include "core/FrameClock.h"
#include "core/Log.h"
#include "core/MemoryGuard.h"
#include "core/PointerTracker.h"
#include "core/Property.h"
#include "core/SignalQueue.h"
#include "raster/Random.h"

#include <Flourish/EffectWidget.h>

#include <QAccessible>

#include <limits>

namespace Flourish {

/// How an effect appears to assistive technology.
struct AccessibleInfo
{
    QAccessible::Role role = QAccessible::Animation;
    QString name;
    QString value{};
    bool hidesChildren = false;
};

/// The private half of an EffectWidget. It owns the line that a frame travels:
/// clock → advance() → step() → update() → render() → paint. An effect fills in the virtual functions.
class Effect
{
    Q_DISABLE_COPY_MOVE(Effect)

public:
    static constexpr double kForever = std::numeric_limits<double>::infinity();

    PropertyTable table;
    Property<bool> running{table, "running", true,
                           "Whether the effect plays. A stopped widget still shows changes, at once."};
    Property<int> frameRate{table,
                            "frameRate",
                            60,
                            {0, 240, "fps"},
                            "Frames a second. At 0 there is no timer, and the application calls advance().",
                            Impact::Behavior};
    Property<qreal> timeScale{table,           "timeScale", 1, {0, 10}, "Effect time per unit of real time.",
                              Impact::Behavior};
    Property<qreal> renderScale{
        table, "renderScale", 0, {0, 8}, "Frame pixels per logical pixel. At 0 it follows the screen."};
    Property<uint> seed{table,
                        "seed",
                        0,
                        {0, std::numeric_limits<uint>::max()},
                        "Any value but 0 makes the same calls give the same pixels. Setting it restarts."};
    Property<bool> interactive{table, "interactive", true, "Whether it reacts to mouse and touch.",
                               Impact::Behavior};
    Property<QColor> backgroundColor{
        table, "backgroundColor", QColor(0, 0, 0, 0),
        "Behind the effect. It is transparent at first, so raise its alpha too."};
    Property<bool> idle{table, "idle", false, "True while nothing is left to move."};

    Effect() = default;
    virtual ~Effect() = default;

    void attach(EffectWidget *widget);
    static Effect &of(const EffectWidget &widget) { return *widget.m_effect; }

    /// The whole of a setter. The widget may be gone afterwards.
    template<class T, class Signal>
    void set(Property<T> &property, const std::type_identity_t<T> &value, Signal notify)
    {
        assign(property, value, notify);
        m_signals.deliver();
    }

    /// A setter that has more to do; deliver() ends it. Returns whether the value changed.
    template<class T, class Signal>
    bool assign(Property<T> &property, const std::type_identity_t<T> &value, Signal notify)
    {
        if (const char *objection = objectionTo(value)) {
            warnRefused(*m_widget, property.name(), objection);
            return false;
        }
        if (!announce(property, value, notify))
            return false;
        invalidate(property.impact());
        return true;
    }

    /// The whole of a slot that works on the model. The widget may be gone afterwards.
    template<class Action>
    void act(const Action &action)
    {
        bool isDone = false;
        withinMemory([&] {
            begin();
            if (!isDone)
                action();
            isDone = true;
            finish();
        });
        m_signals.deliver();
    }

    /// The getter of a read-only property, which has to reflect all that was set before.
    template<class T>
    T read(const Property<T> &property)
    {
        refresh();
        return property();
    }

    void deliver() { m_signals.deliver(); }
    /// Something that prepare() reads has changed.
    void invalidate(Impact impact = Impact::Picture);
    /// Brings the model and the read-only properties up to date, where signals cannot go out at once.
    void refresh();

    void advance(double milliseconds);
    void restartSoon();
    QImage currentImage();
    void paint(const QRegion &region);
    void hidden();
    /// Passes a mouse, hover or touch event to the effect, and accepts it if the effect used it.
    void input(QEvent &event);
    void cancelInput();

    /// Follows a change of `interactive` at once, before the next input event.
    virtual void interactiveChanged() { }
    virtual QSize sizeHint() const { return {400, 260}; }
    virtual AccessibleInfo accessibleInfo() const = 0;
    /// Whether a touch here belongs to a child widget, which would otherwise never get its click.
    virtual bool leavesTouchToChild(QPoint position) const { return m_widget->childAt(position) != nullptr; }

protected:
    /// Catches up with the properties and the canvas, which is never empty. State carries on. After
    /// std::bad_alloc from here or from any of the others, it is called again, mostly with a coarser canvas,
    /// before anything but restingTime() and drawStandIn().
    virtual void prepare(const Canvas &canvas) = 0;
    /// Starts the animation afresh. It follows the first prepare().
    virtual void restart(Random random) = 0;
    virtual void step(double milliseconds) = 0;
    /// Finishes whatever is in transition, for a stopped widget.
    virtual void settle() { }
    /// The frame pixels that have changed since the last call.
    virtual QRegion takeDamage() = 0;
    virtual void render(Surface &frame, std::span<const QRect> areas) = 0;
    /// Effect time until something moves: 0 in motion, kForever when idle.
    virtual double restingTime() const = 0;
    /// Returns whether the effect used the event, which otherwise goes on to the parent.
    virtual bool react(const PointerEvent &event) = 0;

    /// Whether every pixel is opaque, whatever the background.
    virtual bool fillsFrame() const { return false; }
    /// Announces the read-only properties and whatever else has happened in the model.
    virtual void publish() { }
    /// Puts on the screen what lies below the child widgets.
    virtual void draw(QPainter &painter, const QRegion &region);
    /// Puts something on the screen when there is no memory for a frame.
    virtual void drawStandIn(QPainter & /*painter*/) const { }
    /// Whether a change that comes between two ticks is left for the next. Otherwise each mouse event, of
    /// which there can be a thousand a second, would cost a frame.
    virtual bool keepsToTicks() const { return true; }
    /// The widget to repaint when the picture changes.
    virtual QWidget &topLayer() const { return *m_widget; }

    /// The whole of a paint event of one of the effect's layers, which also keeps the clock going.
    void paintLayer(QWidget &layer, const std::function<void(QPainter &)> &drawLayer);
    bool isOpaque() const { return qAlpha(m_canvas.background) == 255 || fillsFrame(); }

    template<class T, class Signal>
    bool announce(Property<T> &property, const std::type_identity_t<T> &value, Signal notify)
    {
        if (!property.assign(value))
            return false;
        hold(notify, property());
        return true;
    }

    template<class Signal, class... Arguments>
    void hold(Signal signal, const Arguments &...arguments)
    {
        m_signals.hold(signal, arguments...);
    }

    EffectWidget &widget() const { return *m_widget; }
    const Canvas &canvas() const { return m_canvas; }
    const PointerTracker &pointers() const { return m_pointers; }
    /// False until the first frame or slot. Until then each change restarts, so order does not matter.
    bool hasBegun() const { return m_begun; }

private:
    bool withinMemory(const std::function<void()> &work);
    void synchronize();
    void begin();
    void finish();
    void catchUp();
    double timeToNextMove() const;
    bool leavesItToNextTick() const;
    void requestPaint();
    void schedule();
    void tick();
    bool dispatch(const PointerTracker::Events &events);
    Surface &renderedFrame(const QRect &wanted);

    EffectWidget *m_widget = nullptr;
    Canvas m_canvas;
    Frame m_frame;
    FrameClock m_clock;
    SignalQueue m_signals;
    PointerTracker m_pointers;
    MemoryGuard m_memory;
    QRegion m_unrequested; ///< has changed, and no paint has been asked for
    bool m_isFrameUnannounced = false;
    bool m_hasAdvanced = false;
    bool m_begun = false;
    bool m_unprepared = true;
    bool m_pictureChanged = true;
    bool m_restartWanted = true;
    bool m_seen = false;
    bool m_awaitingPaint = false;
    int m_unpaintedTicks = 0;
};

} // namespace Flourish
