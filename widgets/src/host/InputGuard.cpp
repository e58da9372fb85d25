#include "host/InputGuard.h"

#include "host/Placement.h"

#include <QAction>
#include <QApplication>
#include <QButtonGroup>
#include <QDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QPointer>
#include <QPushButton>
#include <QScopedValueRollback>

#include <algorithm>
#include <utility>

namespace Flourish {
namespace {

/// Only the application sees the events of descendants that are yet to be made, and of their shortcuts.
class GuardFilter : public QObject
{
public:
    static inline GuardFilter *instance = nullptr;
    QSet<const QWidget *> covers;
    /// For a target, the closed covers on it. A closed cover without a target stands for itself.
    QMultiHash<const QWidget *, QWidget *> closed;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

QWidget *coverOver(const QObject *object)
{
    return InputGuard::coverOver(object);
}

bool canTakeFocus(const QWidget &widget, const QWidget &from)
{
    return widget.isVisible() && widget.isEnabled() && widget.window() == from.window()
           && !coverOver(&widget);
}

QWidget *focusInsteadOf(const QWidget &covered, Qt::FocusReason reason)
{
    const bool isTab = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
    const auto after = [reason](const QWidget *widget) {
        return reason == Qt::BacktabFocusReason ? widget->previousInFocusChain() : widget->nextInFocusChain();
    };
    for (QWidget *next = after(&covered); isTab && next != &covered; next = after(next)) {
        if ((next->focusPolicy() & Qt::TabFocus) != 0 && !next->focusProxy() && canTakeFocus(*next, covered))
            return next;
    }
    QWidget *cover = coverOver(&covered);
    return cover->focusPolicy() != Qt::NoFocus && !coverOver(cover->focusProxy()) ? cover : nullptr;
}

void passFocusOn(QWidget &covered, Qt::FocusReason reason)
{
    // The widget that gets the focus may hand it straight back.
    static bool isPassing = false;
    QWidget *next = isPassing ? nullptr : focusInsteadOf(covered, reason);
    const QScopedValueRollback passing(isPassing, true);
    if (next)
        next->setFocus(reason);
    else
        covered.clearFocus();
}

/// A label's mnemonic goes to its buddy, and an action's shortcut works through the widgets that have it, or
/// its menu.
bool actsOnlyOnCovered(const QObject *object)
{
    if (const auto *label = qobject_cast<const QLabel *>(object))
        return coverOver(label->buddy());
    const auto *menu = qobject_cast<const QMenu *>(object);
    const auto *action = menu ? menu->menuAction() : qobject_cast<const QAction *>(object);
    const QObjectList users = action ? action->associatedObjects() : QObjectList();
    return !users.isEmpty() && std::all_of(users.begin(), users.end(), [object](const QObject *user) {
        return coverOver(user)
               || (user != object && qobject_cast<const QMenu *>(user) && actsOnlyOnCovered(user));
    });
}

/// A dialog clicks its default button directly, with no event for the button.
bool wouldPressCoveredDefault(const QObject *receiver, int key)
{
    if (!qobject_cast<const QDialog *>(receiver) || (key != Qt::Key_Return && key != Qt::Key_Enter))
        return false;
    const QList<QPushButton *> buttons = receiver->findChildren<QPushButton *>();
    return std::any_of(buttons.begin(), buttons.end(), [receiver](const QPushButton *button) {
        return button->isDefault() && button->isVisible() && button->window() == receiver
               && coverOver(button);
    });
}

/// So does an arrow key with the next button of a group. In a group with covered buttons it therefore steps
/// through the others here, in the group's order. Returns whether this was such a key.
bool stepPastCoveredButtons(QObject *receiver, int key)
{
    auto *from = qobject_cast<QAbstractButton *>(receiver);
    const bool isBack = key == Qt::Key_Up || key == Qt::Key_Left;
    if (!from || !from->group() || !(isBack || key == Qt::Key_Down || key == Qt::Key_Right))
        return false;
    QList<QAbstractButton *> buttons = from->group()->buttons();
    if (std::none_of(buttons.begin(), buttons.end(), coverOver))
        return false;
    if (isBack != (from->isRightToLeft() && (key == Qt::Key_Left || key == Qt::Key_Right)))
        std::reverse(buttons.begin(), buttons.end());
    const auto found = std::find_if(buttons.begin() + buttons.indexOf(from) + 1, buttons.end(),
                                    [from](const QWidget *button) { return canTakeFocus(*button, *from); });
    if (found != buttons.end()) {
        const QPointer<QAbstractButton> next = *found;
        const bool movesCheck = from->group()->exclusive() && from->isChecked() && next->isCheckable();
        next->setFocus(isBack ? Qt::BacktabFocusReason : Qt::TabFocusReason);
        if (next && movesCheck)
            next->click();
    }
    return true;
}

/// A QScroller that follows the mouse takes a press before any widget sees it, and only asks its viewport.
bool wouldScrollInsteadOfStroke(const QObject *receiver, const QScrollPrepareEvent &event)
{
    // QScroller::scrollTo() asks too, with no position.
    if (!receiver->isWidgetType() || event.startPos().isNull()
        || QGuiApplication::mouseButtons() != Qt::LeftButton)
        return false;
    const QWidget *pressed = static_cast<const QWidget *>(receiver)->childAt(event.startPos().toPoint());
    return (coverOver(pressed) || GuardFilter::instance->covers.contains(pressed)) && pressed->isEnabled();
}

bool GuardFilter::eventFilter(QObject *watched, QEvent *event)
{
    switch (event->type()) {
    case QEvent::FocusIn:
        if (!watched->isWidgetType() || !coverOver(watched))
            return false;
        passFocusOn(*static_cast<QWidget *>(watched), static_cast<QFocusEvent *>(event)->reason());
        return true;
    case QEvent::Shortcut:
        return coverOver(watched) || actsOnlyOnCovered(watched);
    case QEvent::ScrollPrepare:
        if (!wouldScrollInsteadOfStroke(watched, *static_cast<QScrollPrepareEvent *>(event)))
            return false;
        event->ignore();
        return true;
    case QEvent::KeyPress:
        if (const int key = static_cast<QKeyEvent *>(event)->key();
            !coverOver(watched)
            && (wouldPressCoveredDefault(watched, key) || stepPastCoveredButtons(watched, key)))
            return true;
        [[fallthrough]];
    // The overlay takes these first, unless the application has just removed it.
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::TouchBegin:
    case QEvent::Wheel:
    case QEvent::ContextMenu:
        if (!watched->isWidgetType() || !coverOver(watched))
            return false;
        event->ignore(); // so that it goes on to the cover
        return true;
    default:
        return false;
    }
}

} // namespace

bool InputGuard::set(bool keepsStrokes, QWidget *covered)
{
    if (std::exchange(m_keepsStrokes, keepsStrokes) == keepsStrokes && covered == m_covered)
        return false;
    GuardFilter *&filter = GuardFilter::instance;
    if (!filter) {
        filter = new GuardFilter;
        qApp->installEventFilter(filter);
    }
    filter->covers.remove(&m_cover);
    filter->closed.remove(m_covered, &m_cover);
    if (keepsStrokes)
        filter->covers.insert(&m_cover);
    if (covered)
        filter->closed.insert(covered, &m_cover);
    if (filter->covers.isEmpty())
        delete std::exchange(filter, nullptr);
    return std::exchange(m_covered, covered) != covered;
}

QWidget *InputGuard::coverOver(const QObject *object)
{
    while (object && !object->isWidgetType())
        object = object->parent();
    if (!GuardFilter::instance)
        return nullptr;
    const auto *widget = static_cast<const QWidget *>(object);
    QWidget *outermost = nullptr;
    for (const QWidget *outer = widget; outer; outer = parentInWindow(*outer)) {
        for (auto [cover, end] = std::as_const(GuardFilter::instance->closed).equal_range(outer);
             cover != end; ++cover) {
            // A cover lies within a window that it is attached to, and the window has to stay usable.
            if (*cover != widget && !(outer == widget && widget->isWindow())
                && !(*cover != outer && (*cover)->isAncestorOf(widget)))
                outermost = *cover;
        }
    }
    return outermost;
}

void InputGuard::moveFocusFromUnderCovers()
{
    if (QWidget *focused = QApplication::focusWidget(); coverOver(focused))
        passFocusOn(*focused, Qt::OtherFocusReason);
}

} // namespace Flourish
