#include "host/LivePixels.h"

#include "host/Placement.h"
#include "raster/Drawing.h"
#include "raster/Painting.h"

#include <QBackingStore>
#include <QCoreApplication>
#include <QFocusFrame>
#include <QPaintEngine>
#include <QPainter>

namespace Flourish {

void LivePixels::addTo(Subject &subject, const QWidget &effect) const
{
    if (!m_pixels || m_pixels->size() != screenCanvasOf(effect).pixels)
        return;
    const QRect inView = effect.isVisible() ? rectInView(effect) : effect.rect();
    subject.picture = m_pixels;
    subject.pixelsInView = toPixels(inView, m_scale).boundingRect() & m_pixels->rect();
    subject.isOpaque = m_seeThrough.isEmpty();
}

bool LivePixels::read(const QPainter &painter, const QRegion &region, const QWidget &effect)
{
    const Canvas canvas = screenCanvasOf(effect);
    QBackingStore *store = effect.backingStore();
    const bool wasOfWindow = std::exchange(m_isOfWindow, false);
    if (!m_pixels || m_pixels->size() != canvas.pixels) {
        auto pixels = std::make_shared<Surface>();
        pixels->reshape(canvas.pixels);
        // What lies under an opaque neighbor is never read, and waves can bend a little of it into view.
        fillSurface(*pixels, effect.palette().window().color().rgb());
        m_pixels = std::move(pixels);
        m_seeThrough = {};
    }
    m_scale = canvas.scale;
    if (readSurface(painter, region, *m_pixels, m_scale))
        m_seeThrough -= region;
    else
        m_seeThrough += region;
    const bool isWindowPaint = store && painter.paintEngine()->paintDevice() == store->paintDevice()
                               && !isUnderGraphicsEffect(effect);
    m_isOfWindow = isWindowPaint && (wasOfWindow || (QRegion(rectInView(effect)) - region).isEmpty());
    return m_isOfWindow && m_seeThrough.isEmpty();
}

void LivePixels::draw(QPainter &painter, const QRegion &region) const
{
    if (m_pixels)
        paintSurface(painter, region, *m_pixels, m_scale, true);
}

void LivePixels::requestPaint(QWidget &layer, const QRegion &area)
{
    m_layer = &layer;
    if (m_wanted.isEmpty())
        QMetaObject::invokeMethod(this, &LivePixels::paintAlone, Qt::QueuedConnection);
    m_wanted += area & layer.rect();
}

void LivePixels::paintAlone()
{
    const QRegion area = std::exchange(m_wanted, {});
    const QPointer<QWidget> layer = m_layer;
    if (!layer || area.isEmpty())
        return;
    if (!std::exchange(m_isOfWindow, true)) {
        layer->update();
        return;
    }
    if (!m_seeThrough.isEmpty()) {
        layer->update(area);
        return;
    }
    // Changes below that are waiting would be dropped under an opaque widget.
    const QPointer<QObject> alive(this);
    QCoreApplication::sendPostedEvents(layer->window(), QEvent::UpdateRequest);
    if (!alive || !layer)
        return;

    const QList<QPointer<QWidget>> opaque{layer, qobject_cast<QFocusFrame *>(layer->parentWidget())};
    const auto setOwnPaint = [&](bool isOwn) {
        if (alive)
            m_isOwnPaint = isOwn;
        for (QWidget *widget : opaque) {
            if (widget)
                widget->setAttribute(Qt::WA_OpaquePaintEvent, isOwn);
        }
    };
    setOwnPaint(true);
    layer->repaint(area);
    setOwnPaint(false);
}

} // namespace Flourish
