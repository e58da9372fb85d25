#pragma once

#include <QLineF>
#include <QPointF>

#include <map>
#include <optional>
#include <vector>

class QEvent;
class QMouseEvent;
class QTouchEvent;

namespace Flourish {

/// What the mouse or one finger did.
struct PointerEvent
{
    enum Phase { Hover, Leave, Press, Drag, Release };

    Phase phase;
    QLineF path; ///< from where this pointer was to where it is
    bool isTouch = false;
};

/// Turns Qt's mouse, hover and touch events into one stroke for each pointer.
class PointerTracker
{
public:
    using Events = std::vector<PointerEvent>;

    Events read(const QEvent &event);
    /// Ends every stroke and the hover.
    Events cancel();

    /// Where the fingers and the mouse are.
    std::vector<QPointF> positions() const;

private:
    void readMouse(const QMouseEvent &event, Events &events);
    void readTouch(const QTouchEvent &event, Events &events);
    void press(int id, QPointF position, Events &events);
    void drag(int id, QPointF position, Events &events);
    void release(int id, Events &events);
    void leave(Events &events);

    std::map<int, QPointF> m_strokes;
    std::optional<QPointF> m_hover;
};

} // namespace Flourish
