#include "host/PointerInput.h"

#include "host/Placement.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScroller>
#include <QWindow>

namespace Flourish {
namespace {

/// Qt makes mouse events from a touch that no widget keeps, and Windows from any touch.
bool isMadeFromTouch(const QMouseEvent &event)
{
    const bool isPen = event.pointerType() == QPointingDevice::PointerType::Pen
                       || event.pointerType() == QPointingDevice::PointerType::Eraser;
    return event.deviceType() == QInputDevice::DeviceType::TouchScreen
           || (event.source() == Qt::MouseEventSynthesizedBySystem && !isPen
               && event.deviceType() != QInputDevice::DeviceType::TouchPad);
}

/// A touchpad's fingers are not on the widget; it moves the mouse instead.
bool isOnScreen(const QTouchEvent &event)
{
    return event.deviceType() != QInputDevice::DeviceType::TouchPad;
}

/// When a QScroller takes a stroke over, it sends a release from as far away as a widget can be.
bool isFromScroller(const QMouseEvent &event)
{
    return event.globalPosition().x() <= -QWIDGETSIZE_MAX;
}

/// A QScroller sees a touch before the widget does, even one that the widget keeps.
void stopScrollersAround(const QWidget &widget)
{
    for (QWidget *ancestor = parentInWindow(widget); ancestor; ancestor = parentInWindow(*ancestor)) {
        if (QScroller::hasScroller(ancestor))
            QScroller::scroller(ancestor)->stop();
    }
}

} // namespace

PointerInput::PointerInput(QWidget &widget, Player &player)
    : m_widget(widget)
    , m_player(player)
{
}

void PointerInput::setEnabled(bool isEnabled)
{
    if (std::exchange(m_isEnabled, isEnabled) == isEnabled)
        return;
    cancel();
    updateWatch();
}

void PointerInput::setSubject(const QWidget *subject)
{
    if (std::exchange(m_subject, subject) != subject)
        updateWatch();
}

void PointerInput::cancel()
{
    m_pointers.release(Pointers::kMouse);
    m_pointers.releaseFingers();
    m_pointers.leave();
    play();
}

void PointerInput::readMouse(QMouseEvent &event)
{
    const bool isKept = trackMouse(event, event.position());
    if (isKept && event.type() == QEvent::MouseButtonPress && m_player.status().cover)
        stopScrollersAround(m_widget);
    finish(event, isKept);
}

/// Returns whether the effect keeps the event.
bool PointerInput::trackMouse(const QMouseEvent &event, QPointF position)
{
    const bool isFinger = isMadeFromTouch(event);
    if (!isListening() || (isFinger && m_hasFollowedTouch))
        return isListening() && m_keepsFingers;
    const bool isLeft = event.button() == Qt::LeftButton;
    if (isLeft && event.type() != QEvent::MouseButtonRelease) {
        // A press that the subject does not use is seen again at each of its ancestors.
        if (std::exchange(m_pressTime, event.timestamp()) == event.timestamp() && m_subject
            && m_pointers.isDown(Pointers::kMouse))
            return false;
        const bool isCover = m_player.status().cover.has_value();
        m_isMouseAFinger = isFinger;
        m_pointers.press(Pointers::kMouse, position);
        m_keepsMouse = play() && (isCover || !(isFinger || m_subject));
        return m_keepsMouse;
    }

    const bool isOfStroke =
        m_pointers.isDown(Pointers::kMouse) && (isLeft || event.type() == QEvent::MouseMove);
    const bool isDown = event.buttons().testFlag(Qt::LeftButton);
    if (isOfStroke && (isDown || isLeft) && !isFromScroller(event))
        m_pointers.drag(Pointers::kMouse, position);
    // Also for a move: a popup or a dialog can take the release away.
    if (!isDown)
        m_pointers.release(Pointers::kMouse);
    play();
    return isOfStroke && m_keepsMouse;
}

void PointerInput::readTouch(QTouchEvent &event)
{
    if (!isListening() || !isOnScreen(event)) {
        event.ignore();
        return;
    }
    if (event.type() == QEvent::TouchBegin && !m_pointers.hasFingers()) {
        startTouch(event, true);
    } else if (!event.spontaneous() && m_pointers.hasFingers()) {
        // The filter follows all but those that the application sends.
        followFingers(event, true);
        play();
    }
    if (m_keepsFingers)
        stopScrollersAround(m_widget);
    finish(event, m_keepsFingers);
}

void PointerInput::startTouch(const QTouchEvent &event, bool isSentToWidget)
{
    const bool isCover = m_player.status().cover && !m_subject;
    const bool mouseCameFirst = m_isMouseAFinger && m_pointers.isDown(Pointers::kMouse);
    if (!mouseCameFirst)
        followFingers(event, isSentToWidget);
    m_hasFollowedTouch = m_pointers.hasFingers();
    if (m_hasFollowedTouch)
        m_pointers.leave();
    m_keepsFingers = (play() || mouseCameFirst) && isCover;
}

void PointerInput::watchSubject(const QWidget &receiver, const QEvent &event)
{
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        if (&receiver != &m_widget && m_subject->isAncestorOf(&receiver)) {
            const auto &mouse = static_cast<const QMouseEvent &>(event);
            const QPointF position = m_widget.mapFromGlobal(receiver.mapToGlobal(mouse.position()));
            trackMouse(mouse, position);
            if (event.type() == QEvent::MouseMove && isListening() && !m_pointers.hasFingers())
                m_pointers.hover(position);
            play();
        }
        break;
    case QEvent::Leave:
        if (&receiver == m_subject)
            m_pointers.leave();
        play();
        break;
    default:
        break;
    }
}

void PointerInput::readHover(const QHoverEvent &event)
{
    if (event.type() == QEvent::HoverLeave)
        m_pointers.leave();
    else if (isListening() && !m_pointers.hasFingers())
        m_pointers.hover(event.position());
    play();
}

bool PointerInput::eventFilter(QObject *watched, QEvent *event)
{
    if (m_subject && watched->isWidgetType())
        watchSubject(*static_cast<QWidget *>(watched), *event);
    if (!watched->isWindowType())
        return false;
    switch (event->type()) {
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        followMouse(*static_cast<QMouseEvent *>(event));
        break;
    case QEvent::TouchBegin:
        m_pointers.releaseFingers(); // in case the end of the touch before it has gone missing
        if (const auto &touch = *static_cast<QTouchEvent *>(event);
            m_subject && isListening() && isOnScreen(touch) && watched == m_widget.window()->windowHandle())
            startTouch(touch, false);
        break;
    case QEvent::TouchCancel:
        m_pointers.releaseFingers();
        break;
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
        if (const auto &touch = *static_cast<QTouchEvent *>(event);
            m_pointers.hasFingers() && isOnScreen(touch))
            followFingers(touch, false);
        break;
    default:
        return false;
    }
    play();
    return false;
}

/// Whether no other widget is in the way. A finger on a child is the child's, unless that is covered.
bool PointerInput::isOnEffect(QPointF position) const
{
    const QWidget *window = m_widget.window();
    const QWidget *hit = window->childAt(m_widget.mapTo(window, position).toPoint());
    const std::optional<Cover> &cover = m_player.status().cover;
    if (!hit)
        return (window == &m_widget || window == m_subject) && QRectF(m_widget.rect()).contains(position);
    if (m_subject)
        return m_subject->isAncestorOf(hit);
    return hit == &m_widget || (cover && cover->isClosed && m_widget.isAncestorOf(hit));
}

void PointerInput::followFingers(const QTouchEvent &event, bool isSentToWidget)
{
    for (const QEventPoint &point : event.points()) {
        const QPointF position =
            isSentToWidget ? point.position() : m_widget.mapFromGlobal(point.globalPosition());
        if (point.state() != QEventPoint::Pressed)
            m_pointers.drag(point.id(), position);
        else if (!m_pointers.isDown(point.id())
                 && (isOnEffect(position) || (isSentToWidget && !m_widget.childAt(position.toPoint()))))
            m_pointers.press(point.id(), position);
        if (point.state() == QEventPoint::Released)
            m_pointers.release(point.id());
    }
}

void PointerInput::followMouse(const QMouseEvent &event)
{
    const bool isMove = event.type() == QEvent::MouseMove;
    const QWidget *popup = QApplication::activePopupWidget();
    const bool isInMenu = popup && popup != m_widget.window();
    if (isInMenu || (isMove && !event.buttons().testFlag(Qt::LeftButton)))
        m_pointers.release(Pointers::kMouse);
    // The release does not come to the widget if the overlay that took the press has been hidden since.
    if (event.button() == Qt::LeftButton && m_pointers.isDown(Pointers::kMouse)) {
        const auto endStroke = [this, pressTime = m_pressTime] {
            if (m_pressTime == pressTime)
                m_pointers.release(Pointers::kMouse);
            play();
        };
        QMetaObject::invokeMethod(this, endStroke, Qt::QueuedConnection);
    }
    const bool isInside = QRectF(m_widget.rect()).contains(m_widget.mapFromGlobal(event.globalPosition()));
    if (isInMenu || !isInside || (!isMove && isMadeFromTouch(event)))
        m_pointers.leave();
}

/// Returns whether the effect used a press.
bool PointerInput::play()
{
    const std::vector<Input> inputs = m_pointers.takeInputs();
    if (inputs.empty())
        return false;
    updateWatch();
    return m_player.react(inputs, m_pointers.positions());
}

void PointerInput::updateWatch()
{
    const bool isNeeded = (m_subject && m_isEnabled) || !m_pointers.isEmpty();
    if (std::exchange(m_isWatching, isNeeded) == isNeeded)
        return;
    if (isNeeded)
        qApp->installEventFilter(this);
    else
        qApp->removeEventFilter(this);
}

void PointerInput::finish(QEvent &event, bool isKept)
{
    event.setAccepted(isKept);
    // Qt goes on using the widget after an event that it did not keep, so those signals come later.
    if (isKept)
        m_player.deliverSignals();
}

} // namespace Flourish
