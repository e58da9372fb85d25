#include "host/WidgetHost.h"

#include "host/Accessibility.h"
#include "host/Placement.h"

#include <QPainter>
#include <QStyle>
#include <QStyleOption>

namespace Flourish {
namespace {

void drawFocusFrame(QPainter &painter, const QWidget &widget)
{
    if (!widget.hasFocus() || !widget.window()->testAttribute(Qt::WA_KeyboardFocusChange))
        return;
    QStyleOptionFocusRect option;
    option.initFrom(&widget);
    widget.style()->drawPrimitive(QStyle::PE_FrameFocusRect, &option, &painter, &widget);
}

} // namespace

WidgetHost::WidgetHost(EffectWidget &widget, std::unique_ptr<Effect> effect)
    : m_widget(widget)
    , m_effect(std::move(effect))
    , m_player(*m_effect, *this, widget)
    , m_pointerInput(widget, m_player)
    , m_overlay(widget, [this](QPainter &painter,
                               const QRegion &region) { paintLayer(painter, region, Layer::AboveWidgets); })
    , m_guard(widget)
    , m_announced(m_player.status())
{
}

bool WidgetHost::handle(QEvent &event)
{
    switch (event.type()) {
    case QEvent::Timer:
        return m_player.handleTimer(static_cast<QTimerEvent &>(event).timerId());
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
        m_pointerInput.readTouch(static_cast<QTouchEvent &>(event));
        return true;
    case QEvent::HoverMove:
    case QEvent::HoverLeave:
        m_pointerInput.readHover(static_cast<QHoverEvent &>(event));
        return false;
    case QEvent::Hide:
        m_player.markUnseen();
        [[fallthrough]];
    case QEvent::EnabledChange:
    case QEvent::WindowBlocked:
        m_pointerInput.cancel();
        return false;
    case QEvent::Show:
        // A window that comes back from being minimized may be shown from its old pixels, with no paint.
        m_widget.update();
        return false;
    case QEvent::Resize:
    case QEvent::FontChange:
    case QEvent::LayoutDirectionChange:
        m_player.invalidate();
        return false;
    default:
        return false;
    }
}

void WidgetHost::paint(const QRegion &region)
{
    QPainter painter(&m_widget);
    paintLayer(painter, region, m_overlay.isShown() ? Layer::BelowWidgets : Layer::Whole);
}

void WidgetHost::paintLayer(QPainter &painter, const QRegion &region, Layer layer)
{
    m_awaitsPaint = false;
    m_player.paint(painter, region, layer, m_widget.isVisible());
    if (layer != Layer::BelowWidgets && canActivate())
        drawFocusFrame(painter, m_widget);
}

bool WidgetHost::guardsChildren() const
{
    const std::optional<Cover> &cover = m_player.status().cover;
    return cover && cover->isClosed && m_effect->interactive();
}

bool WidgetHost::canActivate() const
{
    return m_player.status().cover && m_effect->interactive() && m_widget.isEnabled();
}

void WidgetHost::activate()
{
    if (canActivate())
        m_player.react(std::array{Input{Input::Activate}}, {});
    m_player.deliverSignals();
}

View WidgetHost::view() const
{
    // A hidden widget hears of neither its size nor its style sheet, and none hears of its pixel ratio.
    m_widget.ensurePolished();
    return {.size = m_widget.size(),
            .pixelRatio = m_widget.devicePixelRatio(),
            .font = m_widget.font(),
            .direction = m_widget.layoutDirection(),
            .reachableArea = reachableArea(m_widget),
            .isLaidOut = m_widget.isWindow() || hasBeenSized(m_widget)};
}

void WidgetHost::requestPaint(const QRegion &area)
{
    // Under an opaque child, only the overlay gets paint events.
    (m_overlay.isShown() ? m_overlay.widget() : &m_widget)->update(area);
    m_awaitsPaint = true;
}

void WidgetHost::followStatus()
{
    const Status &status = m_player.status();
    updateOpacity();
    m_pointerInput.setEnabled(m_effect->interactive());
    m_guard.setKeepsStrokes(status.cover && m_effect->interactive());
    if (m_guard.setClosed(guardsChildren()))
        m_player.signalQueue().addTask([] { InputGuard::moveFocusFromUnderCovers(); });
    m_overlay.setMode(!status.cover            ? Overlay::Hidden
                      : guardsChildren()       ? Overlay::Blocking
                      : status.cover->isClosed ? Overlay::Covering
                                               : Overlay::Faint);
    if (status.name != m_announced.name || status.percent != m_announced.percent)
        announceChange(m_widget, std::exchange(m_announced, status), status);
}

/// Qt paints an opaque widget on its own: quicker, but past any graphics effect of an ancestor. It does not
/// say when one is added, so the widget is opaque only for the paints that it has asked for.
void WidgetHost::updateOpacity()
{
    const bool wasOpaque = m_widget.testAttribute(Qt::WA_OpaquePaintEvent);
    const bool canBeOpaque = m_awaitsPaint && m_player.isOpaque();
    const bool isFiltered = (wasOpaque || canBeOpaque) && isUnderGraphicsEffect(m_widget);
    m_widget.setAttribute(Qt::WA_OpaquePaintEvent, canBeOpaque && !isFiltered);
    if (wasOpaque && isFiltered)
        m_widget.update();
}

} // namespace Flourish
