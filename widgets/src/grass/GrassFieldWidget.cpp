#include <Flourish/GrassFieldWidget.h>

#include "grass/GrassEffect.h"

namespace Flourish {

GrassFieldWidget::GrassFieldWidget(QWidget *parent)
    : EffectWidget(std::make_unique<GrassEffect>(), parent)
    , d(static_cast<GrassEffect *>(effect()))
{
}

void GrassFieldWidget::gust()
{
    d->act([this] { d->model.gust(); });
}

qreal GrassFieldWidget::density() const
{
    return d->density();
}

void GrassFieldWidget::setDensity(qreal bladesPer100Pixels)
{
    d->set(d->density, bladesPer100Pixels, &GrassFieldWidget::densityChanged);
}

int GrassFieldWidget::bladeCount() const
{
    return d->read(d->bladeCount);
}

qreal GrassFieldWidget::bladeHeightRatio() const
{
    return d->bladeHeightRatio();
}

void GrassFieldWidget::setBladeHeightRatio(qreal ratio)
{
    d->set(d->bladeHeightRatio, ratio, &GrassFieldWidget::bladeHeightRatioChanged);
}

qreal GrassFieldWidget::heightVariation() const
{
    return d->heightVariation();
}

void GrassFieldWidget::setHeightVariation(qreal variation)
{
    d->set(d->heightVariation, variation, &GrassFieldWidget::heightVariationChanged);
}

qreal GrassFieldWidget::bladeWidth() const
{
    return d->bladeWidth();
}

void GrassFieldWidget::setBladeWidth(qreal width)
{
    d->set(d->bladeWidth, width, &GrassFieldWidget::bladeWidthChanged);
}

QColor GrassFieldWidget::rootColor() const
{
    return d->rootColor();
}

void GrassFieldWidget::setRootColor(const QColor &color)
{
    d->set(d->rootColor, color, &GrassFieldWidget::rootColorChanged);
}

QColor GrassFieldWidget::tipColor() const
{
    return d->tipColor();
}

void GrassFieldWidget::setTipColor(const QColor &color)
{
    d->set(d->tipColor, color, &GrassFieldWidget::tipColorChanged);
}

qreal GrassFieldWidget::wind() const
{
    return d->wind();
}

void GrassFieldWidget::setWind(qreal wind)
{
    d->set(d->wind, wind, &GrassFieldWidget::windChanged);
}

qreal GrassFieldWidget::sway() const
{
    return d->sway();
}

void GrassFieldWidget::setSway(qreal sway)
{
    d->set(d->sway, sway, &GrassFieldWidget::swayChanged);
}

qreal GrassFieldWidget::gustiness() const
{
    return d->gustiness();
}

void GrassFieldWidget::setGustiness(qreal gustiness)
{
    d->set(d->gustiness, gustiness, &GrassFieldWidget::gustinessChanged);
}

bool GrassFieldWidget::isSkyVisible() const
{
    return d->skyVisible();
}

void GrassFieldWidget::setSkyVisible(bool visible)
{
    d->set(d->skyVisible, visible, &GrassFieldWidget::skyVisibleChanged);
}

QPixmap GrassFieldWidget::skyImage() const
{
    return d->skyImage();
}

void GrassFieldWidget::setSkyImage(const QPixmap &image)
{
    d->set(d->skyImage, image, &GrassFieldWidget::skyImageChanged);
}

qreal GrassFieldWidget::skySpeed() const
{
    return d->skySpeed();
}

void GrassFieldWidget::setSkySpeed(qreal pixelsPerSecond)
{
    d->set(d->skySpeed, pixelsPerSecond, &GrassFieldWidget::skySpeedChanged);
}

GrassFieldWidget::PointerMode GrassFieldWidget::pointerMode() const
{
    return d->pointerMode();
}

void GrassFieldWidget::setPointerMode(PointerMode mode)
{
    d->set(d->pointerMode, mode, &GrassFieldWidget::pointerModeChanged);
}

} // namespace Flourish
