#include <Flourish/ScratchRevealWidget.h>

#include "scratch/ScratchEffect.h"

#include <QKeyEvent>

namespace Flourish {

ScratchRevealWidget::ScratchRevealWidget(QWidget *parent)
    : EffectWidget(std::make_unique<ScratchEffect>(), parent)
    , d(static_cast<ScratchEffect *>(effect()))
{
    setFocusPolicy(Qt::TabFocus);
    connect(this, &ScratchRevealWidget::revealed, this, [this] { d->model.markRevealAnnounced(); });
}

QRectF ScratchRevealWidget::pictureRect() const
{
    return d->pictureRect();
}

QByteArray ScratchRevealWidget::saveState() const
{
    return d->saveState();
}

bool ScratchRevealWidget::restoreState(const QByteArray &state)
{
    return d->restoreState(state);
}

void ScratchRevealWidget::scratch(const QPointF &from, const QPointF &to)
{
    if (acceptFinite(*this, "scratch()", {from.x(), from.y(), to.x(), to.y()}))
        d->scratch({from, to});
}

void ScratchRevealWidget::disperse(const QPointF &center, qreal radius)
{
    if (acceptFinite(*this, "disperse()", {center.x(), center.y(), radius}))
        d->growCircle(center, radius, Ink::Clear);
}

void ScratchRevealWidget::spread(const QPointF &center, qreal radius)
{
    if (acceptFinite(*this, "spread()", {center.x(), center.y(), radius}))
        d->growCircle(center, radius, Ink::Cover);
}

void ScratchRevealWidget::revealAll()
{
    d->act([this] { d->model.revealAll(); });
}

void ScratchRevealWidget::coverAll()
{
    d->coverAll();
}

bool ScratchRevealWidget::event(QEvent *event)
{
    d->follow(*event);
    return EffectWidget::event(event);
}

void ScratchRevealWidget::keyPressEvent(QKeyEvent *event)
{
    const bool isRevealKey =
        event->key() == Qt::Key_Space || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isRevealKey && hasFocus() && isInteractive() && !isFullyRevealed())
        revealAll();
    else
        EffectWidget::keyPressEvent(event);
}

QPixmap ScratchRevealWidget::coverImage() const
{
    return d->coverImage();
}

void ScratchRevealWidget::setCoverImage(const QPixmap &image)
{
    d->set(d->coverImage, image, &ScratchRevealWidget::coverImageChanged);
}

QPixmap ScratchRevealWidget::revealImage() const
{
    return d->revealImage();
}

void ScratchRevealWidget::setRevealImage(const QPixmap &image)
{
    d->set(d->revealImage, image, &ScratchRevealWidget::revealImageChanged);
}

Qt::AspectRatioMode ScratchRevealWidget::aspectRatioMode() const
{
    return d->aspectRatioMode();
}

void ScratchRevealWidget::setAspectRatioMode(Qt::AspectRatioMode mode)
{
    d->set(d->aspectRatioMode, mode, &ScratchRevealWidget::aspectRatioModeChanged);
}

ScratchRevealWidget::CoverStyle ScratchRevealWidget::coverStyle() const
{
    return d->coverStyle();
}

void ScratchRevealWidget::setCoverStyle(CoverStyle style)
{
    d->set(d->coverStyle, style, &ScratchRevealWidget::coverStyleChanged);
}

QColor ScratchRevealWidget::coverColor() const
{
    return d->coverColor();
}

void ScratchRevealWidget::setCoverColor(const QColor &color)
{
    d->set(d->coverColor, color, &ScratchRevealWidget::coverColorChanged);
}

qreal ScratchRevealWidget::brushRadius() const
{
    return d->brushRadius();
}

void ScratchRevealWidget::setBrushRadius(qreal radius)
{
    d->set(d->brushRadius, radius, &ScratchRevealWidget::brushRadiusChanged);
}

qreal ScratchRevealWidget::featherRadius() const
{
    return d->featherRadius();
}

void ScratchRevealWidget::setFeatherRadius(qreal radius)
{
    d->set(d->featherRadius, radius, &ScratchRevealWidget::featherRadiusChanged);
}

QRectF ScratchRevealWidget::targetArea() const
{
    return d->targetArea();
}

void ScratchRevealWidget::setTargetArea(const QRectF &area)
{
    d->set(d->targetArea, area, &ScratchRevealWidget::targetAreaChanged);
}

qreal ScratchRevealWidget::revealThreshold() const
{
    return d->revealThreshold();
}

void ScratchRevealWidget::setRevealThreshold(qreal threshold)
{
    d->set(d->revealThreshold, threshold, &ScratchRevealWidget::revealThresholdChanged);
}

bool ScratchRevealWidget::autoReveal() const
{
    return d->autoReveal();
}

void ScratchRevealWidget::setAutoReveal(bool enabled)
{
    d->set(d->autoReveal, enabled, &ScratchRevealWidget::autoRevealChanged);
}

int ScratchRevealWidget::revealDuration() const
{
    return d->revealDuration();
}

void ScratchRevealWidget::setRevealDuration(int milliseconds)
{
    d->set(d->revealDuration, milliseconds, &ScratchRevealWidget::revealDurationChanged);
}

int ScratchRevealWidget::regrowDuration() const
{
    return d->regrowDuration();
}

void ScratchRevealWidget::setRegrowDuration(int milliseconds)
{
    d->set(d->regrowDuration, milliseconds, &ScratchRevealWidget::regrowDurationChanged);
}

qreal ScratchRevealWidget::progress() const
{
    return d->read(d->progress);
}

bool ScratchRevealWidget::isFullyRevealed() const
{
    return d->read(d->fullyRevealed);
}

} // namespace Flourish
