#include <Flourish/ParticleTextWidget.h>

#include "particletext/ParticleTextEffect.h"

namespace Flourish {

ParticleTextWidget::ParticleTextWidget(QWidget *parent)
    : EffectWidget(std::make_unique<ParticleTextEffect>(), parent)
    , d(static_cast<ParticleTextEffect *>(effect()))
{
}

void ParticleTextWidget::scatter()
{
    d->act([this] { d->model.scatter(); });
}

void ParticleTextWidget::gather()
{
    d->act([this] { d->model.gather(d->transitionDuration()); });
}

QString ParticleTextWidget::text() const
{
    return d->text();
}

void ParticleTextWidget::setText(const QString &text)
{
    d->set(d->text, text, &ParticleTextWidget::textChanged);
}

QStringList ParticleTextWidget::texts() const
{
    return d->texts();
}

void ParticleTextWidget::setTexts(const QStringList &texts)
{
    d->set(d->texts, texts, &ParticleTextWidget::textsChanged);
}

int ParticleTextWidget::holdDuration() const
{
    return d->holdDuration();
}

void ParticleTextWidget::setHoldDuration(int milliseconds)
{
    d->set(d->holdDuration, milliseconds, &ParticleTextWidget::holdDurationChanged);
}

QPixmap ParticleTextWidget::image() const
{
    return d->image();
}

void ParticleTextWidget::setImage(const QPixmap &image)
{
    d->set(d->image, image, &ParticleTextWidget::imageChanged);
}

ParticleTextWidget::Transition ParticleTextWidget::transition() const
{
    return d->transition();
}

void ParticleTextWidget::setTransition(Transition transition)
{
    d->set(d->transition, transition, &ParticleTextWidget::transitionChanged);
}

int ParticleTextWidget::transitionDuration() const
{
    return d->transitionDuration();
}

void ParticleTextWidget::setTransitionDuration(int milliseconds)
{
    d->set(d->transitionDuration, milliseconds, &ParticleTextWidget::transitionDurationChanged);
}

bool ParticleTextWidget::assembleOnShow() const
{
    return d->assembleOnShow();
}

void ParticleTextWidget::setAssembleOnShow(bool enabled)
{
    d->set(d->assembleOnShow, enabled, &ParticleTextWidget::assembleOnShowChanged);
}

qreal ParticleTextWidget::particleRadius() const
{
    return d->particleRadius();
}

void ParticleTextWidget::setParticleRadius(qreal radius)
{
    d->set(d->particleRadius, radius, &ParticleTextWidget::particleRadiusChanged);
}

int ParticleTextWidget::maxParticleCount() const
{
    return d->maxParticleCount();
}

void ParticleTextWidget::setMaxParticleCount(int count)
{
    d->set(d->maxParticleCount, count, &ParticleTextWidget::maxParticleCountChanged);
}

int ParticleTextWidget::particleCount() const
{
    return d->read(d->particleCount);
}

QColor ParticleTextWidget::color() const
{
    return d->color();
}

void ParticleTextWidget::setColor(const QColor &color)
{
    d->set(d->color, color, &ParticleTextWidget::colorChanged);
}

QColor ParticleTextWidget::endColor() const
{
    return d->endColor();
}

void ParticleTextWidget::setEndColor(const QColor &color)
{
    d->set(d->endColor, color, &ParticleTextWidget::endColorChanged);
}

bool ParticleTextWidget::autoFit() const
{
    return d->autoFit();
}

void ParticleTextWidget::setAutoFit(bool enabled)
{
    d->set(d->autoFit, enabled, &ParticleTextWidget::autoFitChanged);
}

Qt::Alignment ParticleTextWidget::alignment() const
{
    return d->alignment();
}

void ParticleTextWidget::setAlignment(Qt::Alignment alignment)
{
    d->set(d->alignment, alignment, &ParticleTextWidget::alignmentChanged);
}

bool ParticleTextWidget::wordWrap() const
{
    return d->wordWrap();
}

void ParticleTextWidget::setWordWrap(bool enabled)
{
    d->set(d->wordWrap, enabled, &ParticleTextWidget::wordWrapChanged);
}

qreal ParticleTextWidget::repelRadius() const
{
    return d->repelRadius();
}

void ParticleTextWidget::setRepelRadius(qreal radius)
{
    d->set(d->repelRadius, radius, &ParticleTextWidget::repelRadiusChanged);
}

} // namespace Flourish
