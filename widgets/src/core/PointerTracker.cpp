#include "core/PointerTracker.h"

#include <QMouseEvent>

#include <utility>

namespace Flourish {
namespace {

/// Qt numbers fingers from 0.
constexpr int kMouse = -1;

} // namespace

PointerTracker::Events PointerTracker::read(const QEvent &event)
{
    Events events;
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        readMouse(static_cast<const QMouseEvent &>(event), events);
        break;
    case QEvent::HoverEnter:
    case QEvent::HoverMove: {
        // A drag brings hover events as well as mouse events; it counts once.
        const QPointF position = static_cast<const QHoverEvent &>(event).position();
        if (!m_strokes.contains(kMouse))
            events.push_back({PointerEvent::Hover, {m_hover.value_or(position), position}});
        m_hover = position;
        break;
    }
    case QEvent::HoverLeave:
        leave(events);
        break;
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
        readTouch(static_cast<const QTouchEvent &>(event), events);
        for (PointerEvent &touch : events)
            touch.isTouch = true;
        break;
    default:
        return cancel();
    }
    return events;
}

PointerTracker::Events PointerTracker::cancel()
{
    Events events;
    while (!m_strokes.empty())
        release(m_strokes.begin()->first, events);
    leave(events);
    return events;
}

std::vector<QPointF> PointerTracker::positions() const
{
    std::vector<QPointF> result;
    if (m_hover && !m_strokes.contains(kMouse))
        result.push_back(*m_hover);
    for (const auto &[id, position] : m_strokes)
        result.push_back(position);
    return result;
}

void PointerTracker::readMouse(const QMouseEvent &event, Events &events)
{
    const bool isDown = event.buttons().testFlag(Qt::LeftButton);
    if (event.type() == QEvent::MouseMove) {
        // A popup or a dialog can take the release away.
        if (isDown)
            drag(kMouse, event.position(), events);
        else
            release(kMouse, events);
    } else if (event.button() == Qt::LeftButton) {
        if (event.type() == QEvent::MouseButtonRelease) {
            drag(kMouse, event.position(), events);
            release(kMouse, events);
        } else {
            press(kMouse, event.position(), events);
        }
    }
}

void PointerTracker::readTouch(const QTouchEvent &event, Events &events)
{
    for (const QEventPoint &point : event.points()) {
        if (point.state() == QEventPoint::Pressed)
            press(point.id(), point.position(), events);
        else
            drag(point.id(), point.position(), events);
        if (point.state() == QEventPoint::Released)
            release(point.id(), events);
    }
}

void PointerTracker::press(int id, QPointF position, Events &events)
{
    release(id, events);
    m_strokes[id] = position;
    events.push_back({PointerEvent::Press, {position, position}});
}

void PointerTracker::drag(int id, QPointF position, Events &events)
{
    const auto stroke = m_strokes.find(id);
    if (stroke != m_strokes.end())
        events.push_back({PointerEvent::Drag, {std::exchange(stroke->second, position), position}});
}

void PointerTracker::release(int id, Events &events)
{
    if (const auto stroke = m_strokes.extract(id))
        events.push_back({PointerEvent::Release, {stroke.mapped(), stroke.mapped()}});
}

void PointerTracker::leave(Events &events)
{
    if (const auto last = std::exchange(m_hover, std::nullopt))
        events.push_back({PointerEvent::Leave, {*last, *last}});
}

} // namespace Flourish
