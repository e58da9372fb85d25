#include <Flourish/EffectWidget.h>

#include "core/Accessibility.h"
#include "core/Effect.h"
#include "raster/Bands.h"

#include <QMouseEvent>

namespace Flourish {
namespace {

constexpr qreal kLongestAdvance = 60'000; // ms
constexpr int kMostThreads = 64;

} // namespace

EffectWidget::EffectWidget(std::unique_ptr<Effect> effect, QWidget *parent)
    : QWidget(parent)
    , m_effect(std::move(effect))
{
    installAccessibility();
    m_effect->attach(this);
    setAttribute(Qt::WA_StyledBackground);
    setAttribute(Qt::WA_Hover);
    // A move without buttons is how a release that went elsewhere shows.
    setMouseTracking(true);
    setAttribute(Qt::WA_AcceptTouchEvents);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

EffectWidget::~EffectWidget() = default;

bool EffectWidget::isRunning() const
{
    return m_effect->running();
}

void EffectWidget::setRunning(bool running)
{
    m_effect->set(m_effect->running, running, &EffectWidget::runningChanged);
}

void EffectWidget::start()
{
    setRunning(true);
}

void EffectWidget::stop()
{
    setRunning(false);
}

int EffectWidget::frameRate() const
{
    return m_effect->frameRate();
}

void EffectWidget::setFrameRate(int framesPerSecond)
{
    m_effect->set(m_effect->frameRate, framesPerSecond, &EffectWidget::frameRateChanged);
}

qreal EffectWidget::timeScale() const
{
    return m_effect->timeScale();
}

void EffectWidget::setTimeScale(qreal scale)
{
    m_effect->set(m_effect->timeScale, scale, &EffectWidget::timeScaleChanged);
}

qreal EffectWidget::renderScale() const
{
    return m_effect->renderScale();
}

void EffectWidget::setRenderScale(qreal scale)
{
    m_effect->set(m_effect->renderScale, scale, &EffectWidget::renderScaleChanged);
}

uint EffectWidget::seed() const
{
    return m_effect->seed();
}

void EffectWidget::setSeed(uint seed)
{
    if (m_effect->assign(m_effect->seed, seed, &EffectWidget::seedChanged))
        m_effect->restartSoon();
    m_effect->deliver();
}

bool EffectWidget::isInteractive() const
{
    return m_effect->interactive();
}

void EffectWidget::setInteractive(bool interactive)
{
    if (m_effect->assign(m_effect->interactive, interactive, &EffectWidget::interactiveChanged)) {
        m_effect->cancelInput();
        m_effect->interactiveChanged();
    }
    m_effect->deliver();
}

QColor EffectWidget::backgroundColor() const
{
    return m_effect->backgroundColor();
}

void EffectWidget::setBackgroundColor(const QColor &color)
{
    m_effect->set(m_effect->backgroundColor, color, &EffectWidget::backgroundColorChanged);
}

bool EffectWidget::isIdle() const
{
    return m_effect->read(m_effect->idle);
}

QImage EffectWidget::currentImage() const
{
    return m_effect->currentImage();
}

PropertyInfo EffectWidget::propertyInfo(const char *name) const
{
    const auto row = m_effect->table.find(name ? name : "");
    return row != m_effect->table.end() ? row->second : PropertyInfo();
}

void EffectWidget::restoreDefault(const char *name)
{
    setProperty(name, propertyInfo(name).defaultValue);
}

int EffectWidget::maxThreadCount()
{
    return threadLimit();
}

void EffectWidget::setMaxThreadCount(int count)
{
    setThreadLimit(std::clamp(count, 1, kMostThreads));
}

QSize EffectWidget::sizeHint() const
{
    return m_effect->sizeHint();
}

void EffectWidget::advance(qreal milliseconds)
{
    if (acceptFinite(*this, "advance()", {milliseconds}))
        m_effect->advance(std::clamp<qreal>(milliseconds, 0, kLongestAdvance));
}

void EffectWidget::restart()
{
    m_effect->restartSoon();
}

bool EffectWidget::event(QEvent *event)
{
    switch (event->type()) {
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
    case QEvent::TouchCancel: {
        const auto *touch = static_cast<QTouchEvent *>(event);
        const bool isForChild =
            event->type() == QEvent::TouchBegin
            && m_effect->leavesTouchToChild(touch->points().constFirst().position().toPoint());
        // A touchpad's fingers are not on the widget; it moves the mouse instead.
        if (isForChild || !isEnabled() || touch->deviceType() == QInputDevice::DeviceType::TouchPad)
            break;
        m_effect->input(*event);
        return true;
    }
    case QEvent::HoverEnter:
    case QEvent::HoverMove:
    case QEvent::HoverLeave:
        if (isEnabled())
            m_effect->input(*event);
        break;
    case QEvent::Hide:
        m_effect->hidden();
        break;
    case QEvent::EnabledChange:
    case QEvent::WindowBlocked:
        m_effect->cancelInput();
        break;
    case QEvent::Show:
        // A window that comes back from being minimized may be shown from its old pixels, with no paint.
        update();
        break;
    case QEvent::Resize:
    case QEvent::FontChange:
    case QEvent::LayoutDirectionChange:
        m_effect->invalidate();
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void EffectWidget::paintEvent(QPaintEvent *event)
{
    m_effect->paint(event->region());
}

void EffectWidget::mousePressEvent(QMouseEvent *event)
{
    m_effect->input(*event);
}

void EffectWidget::mouseMoveEvent(QMouseEvent *event)
{
    m_effect->input(*event);
}

void EffectWidget::mouseReleaseEvent(QMouseEvent *event)
{
    m_effect->input(*event);
}

} // namespace Flourish
