#pragma once

#include "core/Player.h"
#include "host/Pointers.h"

#include <QWidget>

class QHoverEvent;
class QTouchEvent;

namespace Flourish {

/// Passes a widget's mouse, hover and touch events on to its player, and decides which of them the widget
/// keeps. An effect keeps a mouse stroke whose press it used. Only a cover keeps fingers, because a page
/// cannot scroll without them.
///
/// While a pointer is on the widget, this also watches the application's windows. Qt sends the widget neither
/// the rest of a touch that it did not keep, nor a leave event after a menu.
class PointerInput : public QObject
{
public:
    PointerInput(QWidget &widget, Player &player);

    void setEnabled(bool isEnabled);
    /// For an effect that lies over widgets and takes none of their events: it watches those of this widget
    /// and its descendants. May be null.
    void setSubject(const QWidget *subject);
    /// Ends every stroke and the hover.
    void cancel();

    /// The widget may be gone after an event that these two have accepted.
    void readMouse(QMouseEvent &event);
    void readTouch(QTouchEvent &event);
    void readHover(const QHoverEvent &event);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool isListening() const { return m_isEnabled && m_widget.isEnabled(); }
    bool isOnEffect(QPointF position) const;
    bool trackMouse(const QMouseEvent &event, QPointF position);
    void startTouch(const QTouchEvent &event, bool isSentToWidget);
    void watchSubject(const QWidget &receiver, const QEvent &event);
    void followFingers(const QTouchEvent &event, bool isSentToWidget);
    void followMouse(const QMouseEvent &event);
    bool play();
    void updateWatch();
    void finish(QEvent &event, bool isKept);

    QWidget &m_widget;
    Player &m_player;
    const QWidget *m_subject = nullptr;
    Pointers m_pointers;
    quint64 m_pressTime = 0;
    bool m_isEnabled = true;
    bool m_isWatching = false;
    bool m_keepsMouse = false;
    bool m_keepsFingers = false;
    bool m_hasFollowedTouch = false; ///< so mouse events that are made from the last touch only repeat it
    bool m_isMouseAFinger = false;   ///< the mouse stroke is made from a touch
};

} // namespace Flourish
