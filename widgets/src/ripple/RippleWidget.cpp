#include <Flourish/RippleWidget.h>

#include "ripple/RippleEffect.h"

namespace Flourish {

RippleWidget::RippleWidget(QWidget *parent)
    : EffectWidget(std::make_unique<RippleEffect>(), parent)
    , d(static_cast<RippleEffect *>(effect()))
{
}

QRectF RippleWidget::pictureRect() const
{
    return d->pictureRect();
}

void RippleWidget::setImage(const QPixmap &image)
{
    d->setVideoFrame({});
    d->set(d->image, image, &RippleWidget::imageChanged);
}

void RippleWidget::setVideoFrame(const QImage &frame)
{
    d->setVideoFrame(frame);
}

void RippleWidget::addDrop(const QPointF &position)
{
    if (acceptFinite(*this, "addDrop()", {position.x(), position.y()}))
        addCustomDrop(position, dropRadius(), dropStrength());
}

void RippleWidget::addCustomDrop(const QPointF &position, qreal radius, qreal strength)
{
    if (acceptFinite(*this, "addCustomDrop()", {position.x(), position.y(), radius, strength}))
        d->act([&] { d->model.addDrop(position, d->dropOf(radius, strength)); });
}

void RippleWidget::addRandomDrop()
{
    d->act([this] { d->model.addRandomDrop(); });
}

void RippleWidget::calm()
{
    d->act([this] { d->model.calm(); });
}

QPixmap RippleWidget::image() const
{
    return d->image();
}

Qt::AspectRatioMode RippleWidget::aspectRatioMode() const
{
    return d->aspectRatioMode();
}

void RippleWidget::setAspectRatioMode(Qt::AspectRatioMode mode)
{
    d->set(d->aspectRatioMode, mode, &RippleWidget::aspectRatioModeChanged);
}

qreal RippleWidget::dropRadius() const
{
    return d->dropRadius();
}

void RippleWidget::setDropRadius(qreal radius)
{
    d->set(d->dropRadius, radius, &RippleWidget::dropRadiusChanged);
}

qreal RippleWidget::dropStrength() const
{
    return d->dropStrength();
}

void RippleWidget::setDropStrength(qreal strength)
{
    d->set(d->dropStrength, strength, &RippleWidget::dropStrengthChanged);
}

qreal RippleWidget::refraction() const
{
    return d->refraction();
}

void RippleWidget::setRefraction(qreal refraction)
{
    d->set(d->refraction, refraction, &RippleWidget::refractionChanged);
}

qreal RippleWidget::shading() const
{
    return d->shading();
}

void RippleWidget::setShading(qreal shading)
{
    d->set(d->shading, shading, &RippleWidget::shadingChanged);
}

qreal RippleWidget::waveSpeed() const
{
    return d->waveSpeed();
}

void RippleWidget::setWaveSpeed(qreal pixelsPerSecond)
{
    d->set(d->waveSpeed, pixelsPerSecond, &RippleWidget::waveSpeedChanged);
}

int RippleWidget::fadeDuration() const
{
    return d->fadeDuration();
}

void RippleWidget::setFadeDuration(int milliseconds)
{
    d->set(d->fadeDuration, milliseconds, &RippleWidget::fadeDurationChanged);
}

qreal RippleWidget::rainRate() const
{
    return d->rainRate();
}

void RippleWidget::setRainRate(qreal dropsPerSecond)
{
    d->set(d->rainRate, dropsPerSecond, &RippleWidget::rainRateChanged);
}

bool RippleWidget::rippleOnHover() const
{
    return d->rippleOnHover();
}

void RippleWidget::setRippleOnHover(bool enabled)
{
    d->set(d->rippleOnHover, enabled, &RippleWidget::rippleOnHoverChanged);
}

QColor RippleWidget::tintColor() const
{
    return d->tintColor();
}

void RippleWidget::setTintColor(const QColor &color)
{
    d->set(d->tintColor, color, &RippleWidget::tintColorChanged);
}

} // namespace Flourish
