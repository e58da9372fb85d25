#include "scratch/KeyboardGuard.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

#include <algorithm>
#include <utility>

namespace Flourish {

KeyboardGuard::KeyboardGuard(QWidget *card, QObject *parent)
    : QObject(parent)
    , m_card(card)
{
}

void KeyboardGuard::setActive(bool active)
{
    if (std::exchange(m_isActive, active) == active)
        return;
    // Only the application sees the events of descendants that are yet to be made, and of their shortcuts.
    if (!active) {
        qApp->removeEventFilter(this);
        return;
    }
    qApp->installEventFilter(this);
    if (QWidget *focused = QApplication::focusWidget(); isCovered(focused))
        passFocusOn(focused, Qt::OtherFocusReason);
}

bool KeyboardGuard::eventFilter(QObject *watched, QEvent *event)
{
    switch (event->type()) {
    case QEvent::FocusIn:
        if (!watched->isWidgetType() || !isCovered(watched))
            return false;
        passFocusOn(static_cast<QWidget *>(watched), static_cast<QFocusEvent *>(event)->reason());
        return true;
    case QEvent::KeyPress:
        return wouldPressCoveredDefault(watched, *event);
    case QEvent::Shortcut:
        return isCovered(watched) || actsOnlyOnCovered(watched);
    default:
        return false;
    }
}

/// True for widgets below the cover and for what they own, such as shortcuts and actions.
bool KeyboardGuard::isCovered(const QObject *object) const
{
    while (object && !object->isWidgetType())
        object = object->parent();
    return object && object != m_card && m_card->isAncestorOf(static_cast<const QWidget *>(object));
}

/// A label's mnemonic goes to its buddy, and an action's shortcut works through the widgets that have it.
bool KeyboardGuard::actsOnlyOnCovered(const QObject *object) const
{
    if (const auto *label = qobject_cast<const QLabel *>(object))
        return isCovered(label->buddy());
    const auto *action = qobject_cast<const QAction *>(object);
    const QObjectList users = action ? action->associatedObjects() : QObjectList();
    return !users.isEmpty() && std::all_of(users.begin(), users.end(), [this](const QObject *user) {
        return isCovered(user);
    });
}

/// A dialog clicks its default button directly, with no event for the button.
bool KeyboardGuard::wouldPressCoveredDefault(const QObject *watched, const QEvent &event) const
{
    const int key = static_cast<const QKeyEvent &>(event).key();
    if (watched != m_card->window() || !qobject_cast<const QDialog *>(watched)
        || (key != Qt::Key_Return && key != Qt::Key_Enter))
        return false;
    const QList<QPushButton *> buttons = m_card->findChildren<QPushButton *>();
    return std::any_of(buttons.begin(), buttons.end(), [this](const QPushButton *button) {
        return button->isDefault() && isCovered(button);
    });
}

void KeyboardGuard::passFocusOn(QWidget *from, Qt::FocusReason reason) const
{
    const bool isTab = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
    const auto after = [reason](const QWidget *widget) {
        return reason == Qt::BacktabFocusReason ? widget->previousInFocusChain() : widget->nextInFocusChain();
    };
    for (QWidget *next = after(from); isTab && next != from; next = after(next)) {
        if ((next->focusPolicy() & Qt::TabFocus) != 0 && next->isVisible() && next->isEnabled()
            && !next->focusProxy() && next->window() == from->window() && !isCovered(next)) {
            next->setFocus(reason);
            return;
        }
    }
    if (isCovered(m_card->focusProxy()))
        from->clearFocus();
    else
        m_card->setFocus(reason);
}

} // namespace Flourish
