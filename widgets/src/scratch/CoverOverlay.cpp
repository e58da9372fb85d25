#include "scratch/CoverOverlay.h"

#include "scratch/KeyboardGuard.h"

#include <QPaintEvent>

#include <algorithm>

namespace Flourish {
namespace {

/// In Qt Designer a covered child could be neither seen nor selected.
bool isBeingEdited(const QWidget *widget)
{
    while (widget && !widget->inherits("QDesignerFormWindowInterface"))
        widget = widget->parentWidget();
    return widget != nullptr;
}

} // namespace

CoverOverlay::CoverOverlay(QWidget *card, Paint paint)
    : QWidget(card)
    , m_paint(std::move(paint))
    , m_guard(new KeyboardGuard(card, this))
{
    // Or a style sheet for all widgets would give it a background, which would hide the children.
    setAttribute(Qt::WA_NoSystemBackground);
    setMouseTracking(true);
    for (QObject *child : card->children()) {
        if (child != this && child->isWidgetType())
            child->installEventFilter(this);
    }
    refresh();
}

bool CoverOverlay::isWantedOn(const QWidget &card)
{
    return std::any_of(card.children().begin(), card.children().end(), [](const QObject *child) {
        return child->isWidgetType() && !qobject_cast<const CoverOverlay *>(child);
    });
}

void CoverOverlay::follow(const QEvent &event)
{
    switch (event.type()) {
    case QEvent::ChildAdded:
    case QEvent::ChildRemoved: {
        QObject *child = static_cast<const QChildEvent &>(event).child();
        if (event.type() == QEvent::ChildRemoved)
            child->removeEventFilter(this);
        else if (child->isWidgetType())
            child->installEventFilter(this);
        refresh();
        break;
    }
    case QEvent::Resize:
    case QEvent::Show:
    case QEvent::ParentChange:
        refresh();
        break;
    default:
        break;
    }
}

void CoverOverlay::setBlocking(bool blocking)
{
    if (std::exchange(m_wantsBlocking, blocking) != blocking)
        refresh();
}

void CoverOverlay::refresh()
{
    const QWidget *card = parentWidget();
    const bool isNeeded = isWantedOn(*card) && !isBeingEdited(card);
    setGeometry(card->rect());
    if (isNeeded)
        raise();
    setVisible(isNeeded);
    setAttribute(Qt::WA_TransparentForMouseEvents, !m_wantsBlocking);
    m_guard->setActive(isNeeded && m_wantsBlocking);
}

void CoverOverlay::paintEvent(QPaintEvent *event)
{
    m_paint(event->region());
}

bool CoverOverlay::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::ZOrderChange || event->type() == QEvent::Show)
        raise();
    return false;
}

} // namespace Flourish
