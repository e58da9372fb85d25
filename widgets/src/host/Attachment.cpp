#include "host/Attachment.h"

#include "host/NativeWindows.h"
#include "host/Placement.h"

#include <QEvent>
#include <QFocusFrame>
#include <QScopedValueRollback>

#include <algorithm>

namespace Flourish {

/// Qt already treats a focus frame as no child of its parent: it sends no child events for it, and leaves it
/// out of the accessible tree. This one frames nothing and draws nothing.
class Attachment::Carrier : public QFocusFrame
{
    Q_DISABLE_COPY_MOVE(Carrier)

public:
    explicit Carrier(Attachment &owner)
        : attachment(&owner)
    {
        setAttribute(Qt::WA_NoSystemBackground);
        setAttribute(Qt::WA_AcceptDrops, false);
    }

    /// The effect goes with its target, and not with whatever the carrier happens to lie in.
    ~Carrier() override
    {
        if (!attachment)
            return;
        attachment->m_carrier = nullptr;
        const QScopedValueRollback placing(attachment->m_isPlacing, true);
        const bool wasHidden = attachment->m_effect.isHidden();
        attachment->m_effect.setParent(nullptr);
        QMetaObject::invokeMethod(
            attachment,
            [owner = attachment, wasHidden] {
                owner->place();
                owner->m_effect.setHidden(wasHidden);
            },
            Qt::QueuedConnection);
    }

    Attachment *attachment;
};

namespace {

quint64 nextSerial()
{
    static quint64 serial = 0;
    return ++serial;
}

QList<QWidget *> withDescendants(QWidget &widget)
{
    QList<QWidget *> widgets = widget.findChildren<QWidget *>();
    widgets.removeIf([&](const QWidget *each) { return !widget.isAncestorOf(each); });
    return widgets << &widget;
}

} // namespace

Attachment::Attachment(QWidget &effect, QWidget &target, std::optional<QRect> area, Room roomAround)
    : m_effect(effect)
    , m_target(target)
    , m_area(area)
    , m_roomAround(std::move(roomAround))
    , m_serial(nextSerial())
    , m_focusPolicy(effect.focusPolicy())
{
}

Attachment::~Attachment()
{
    if (!m_takesFocus)
        m_effect.setFocusPolicy(m_focusPolicy);
    if (!m_carrier)
        return;
    m_carrier->attachment = nullptr;
    m_carrier->removeEventFilter(this);
    if (m_effect.parentWidget() == m_carrier)
        m_effect.setParent(nullptr);
    // Not deleted at once: the application may be going through a list of children that has it.
    m_carrier->hide();
    m_carrier->deleteLater();
}

bool Attachment::holdsEffect() const
{
    return m_isPlacing || m_effect.parentWidget() == m_carrier;
}

void Attachment::setMode(Layering mode)
{
    if (std::exchange(m_mode, mode) != mode)
        place();
}

void Attachment::setTakesFocus(bool takesFocus)
{
    if (std::exchange(m_takesFocus, takesFocus) == takesFocus)
        return;
    m_effect.setFocusPolicy(takesFocus ? m_focusPolicy : Qt::NoFocus);
    if (takesFocus) {
        place();
    } else if (m_effect.hasFocus()) {
        // Later, because that runs the application's code.
        QMetaObject::invokeMethod(
            this,
            [this] {
                if (m_effect.hasFocus() && m_target.focusPolicy() != Qt::NoFocus)
                    m_target.setFocus();
            },
            Qt::QueuedConnection);
    }
}

void Attachment::followRoom()
{
    if (m_carrier && m_subjectArea + m_roomAround(m_subjectArea.size()) != m_carrier->rect())
        place();
}

void Attachment::place()
{
    if (m_isPlacing)
        return;
    const QScopedValueRollback placing(m_isPlacing, true);
    const QSize size = m_area.value_or(m_target.rect()).size();
    const QMargins room = m_roomAround(size);
    const Spot spot = findSpot(room);
    watch(room.isNull() ? nullptr : spot.parent);
    if (!m_carrier) {
        m_carrier = new Carrier(*this);
        m_carrier->installEventFilter(this);
        m_effect.setParent(m_carrier);
    }
    if (m_carrier->parentWidget() != spot.parent)
        m_carrier->setParent(spot.parent);
    m_subjectArea = {QPoint(room.left(), room.top()), size};
    m_carrier->setGeometry(spot.area + room);
    m_effect.setGeometry(m_carrier->rect());

    if (m_mode != Layering::Faint) {
        for (QWidget *widget : withDescendants(m_target)) {
            if (hasForeignPixels(*widget))
                makeCoverable(*widget);
            if (widget->testAttribute(Qt::WA_NativeWindow) && !widget->isWindow())
                m_carrier->setAttribute(Qt::WA_NativeWindow);
        }
    }
    m_hidesForeignPixels = false;
    if (m_mode == Layering::Faint && m_carrier->testAttribute(Qt::WA_NativeWindow)) {
        for (const QWidget *widget : withDescendants(*spot.parent)) {
            const QRect there(widget->mapTo(spot.parent, QPoint()), widget->size());
            m_hidesForeignPixels |= there.intersects(m_carrier->geometry()) && hasForeignPixels(*widget);
        }
    }
    setTakesMouse(*m_carrier, m_mode == Layering::Blocking);
    if (m_takesFocus && m_effect.focusPolicy() != Qt::NoFocus)
        putInTabOrder();
    stack(spot, !room.isNull());
    updateVisibility();
}

/// Goes up from the target for as long as there is too little room, and nothing on the way clips, fades or
/// covers the target.
Attachment::Spot Attachment::findSpot(const QMargins &room) const
{
    Spot spot{&m_target, nullptr, m_area.value_or(m_target.rect())};
    const auto goUp = [&spot] {
        spot = {spot.parent->parentWidget(), spot.parent, spot.area.translated(spot.parent->pos())};
    };
    if (!m_area && !m_target.isWindow())
        goUp();
    while (!spot.parent->rect().contains(spot.area + room) && spot.parent->rect().contains(spot.area)
           && !spot.parent->isWindow() && !isViewport(*spot.parent) && !spot.parent->graphicsEffect()
           && spot.parent->mask().isEmpty() && !widgetAbove(spot, true))
        goUp();
    return spot;
}

/// The lowest widget above the target, of those that the carrier has to stay under.
QWidget *Attachment::widgetAbove(const Spot &spot, bool onlyIfInTheWay) const
{
    const QObjectList &siblings = spot.parent->children();
    for (qsizetype i = siblings.indexOf(spot.branch) + 1; i < siblings.size(); ++i) {
        QWidget *sibling = asChildWidget(siblings[i]);
        if (sibling && spot.branch && !dynamic_cast<const Carrier *>(sibling)
            && (!onlyIfInTheWay || (!sibling->isHidden() && sibling->geometry().intersects(spot.area))))
            return sibling;
    }
    return nullptr;
}

/// With room around it, the effect goes above the target's neighbors too.
void Attachment::stack(const Spot &spot, bool hasRoom)
{
    const QObjectList &siblings = spot.parent->children();
    QWidget *ceiling = widgetAbove(spot, hasRoom);
    qsizetype wanted = ceiling ? siblings.indexOf(ceiling) : siblings.size();
    for (qsizetype i = wanted - 1; i >= 0 && siblings[i] != spot.branch; --i) {
        auto *other = dynamic_cast<Carrier *>(siblings[i]);
        if (other && other->attachment && other->attachment->m_serial > m_serial) {
            ceiling = other;
            wanted = i;
        }
    }
    if (siblings.value(wanted - 1) == m_carrier)
        return;
    if (ceiling)
        m_carrier->stackUnder(ceiling);
    else
        m_carrier->raise();
}

void Attachment::putInTabOrder()
{
    // Qt orders only widgets that take the focus, which a label does not.
    QWidget *before = &m_target;
    do {
        if (before != &m_effect && before->focusPolicy() != Qt::NoFocus && !before->focusProxy()
            && before->window() == m_effect.window()) {
            QWidget::setTabOrder(before, &m_effect);
            return;
        }
        before = before->previousInFocusChain();
    } while (before != &m_target);
}

void Attachment::updateVisibility()
{
    if (!m_carrier)
        return;
    const QWidget *parent = m_carrier->parentWidget();
    m_carrier->setVisible(!m_hidesForeignPixels && (parent == &m_target || m_target.isVisibleTo(parent)));
}

/// Watches the target and its ancestors, and up to `holder` their children too: one may come to lie on the
/// target.
void Attachment::watch(const QWidget *holder)
{
    QList<QPointer<QWidget>> wanted;
    for (QWidget *widget = &m_target; widget; widget = parentInWindow(*widget)) {
        wanted.append(widget);
        const bool hasNeighbors = holder && widget != holder && holder->isAncestorOf(widget);
        for (QObject *object : hasNeighbors ? widget->parent()->children() : QObjectList()) {
            if (QWidget *neighbor = asChildWidget(object);
                neighbor && neighbor != widget && !dynamic_cast<Carrier *>(neighbor))
                wanted.append(neighbor);
        }
    }
    if (wanted == m_watched)
        return;
    for (QWidget *widget : std::exchange(m_watched, wanted)) {
        if (widget)
            widget->removeEventFilter(this);
    }
    for (QWidget *widget : wanted)
        widget->installEventFilter(this);
}

/// Once for all the neighbors that a layout moves.
void Attachment::placeLater()
{
    if (std::exchange(m_isPlacingLater, true))
        return;
    const auto placeNow = [this] {
        m_isPlacingLater = false;
        if (m_carrier)
            place();
    };
    QMetaObject::invokeMethod(this, placeNow, Qt::QueuedConnection);
}

bool Attachment::eventFilter(QObject *watched, QEvent *event)
{
    switch (event->type()) {
    case QEvent::Destroy:
        if (watched == &m_target)
            delete &m_effect;
        break;
    case QEvent::HideToParent:
        if (!m_isPlacing)
            updateVisibility();
        break;
    case QEvent::Move:
    case QEvent::Resize:
    case QEvent::Show:
    case QEvent::ShowToParent:
    case QEvent::ParentChange:
    case QEvent::ZOrderChange:
    case QEvent::WinIdChange:
        if (m_carrier && (watched == m_carrier || static_cast<QWidget *>(watched)->isAncestorOf(&m_target)))
            place();
        else
            placeLater();
        break;
    case QEvent::ChildAdded:
        placeLater();
        break;
    default:
        break;
    }
    return false;
}

} // namespace Flourish
