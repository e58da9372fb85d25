#include "scratch/ScratchEffect.h"

#include "core/Drawing.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QStyle>
#include <QStyleOption>

namespace Flourish {

void ScratchEffect::follow(const QEvent &event)
{
    if (m_overlay) {
        m_overlay->follow(event);
        return;
    }
    // On removal too: an application that clears out the card's children deletes the overlay with them.
    const bool childrenChanged = event.type() == QEvent::ChildAdded || event.type() == QEvent::ChildRemoved;
    if (!childrenChanged || m_isMakingOverlay || !CoverOverlay::isWantedOn(widget()))
        return;
    const QScopedValueRollback making(m_isMakingOverlay, true);
    m_overlay = new CoverOverlay(&widget(), [this](const QRegion &region) {
        paintLayer(*m_overlay, [&](QPainter &painter) { drawCover(painter, region); });
    });
    interactiveChanged();
}

void ScratchEffect::interactiveChanged()
{
    if (m_overlay)
        m_overlay->setBlocking(interactive() && !model.isRevealed());
}

/// A child widget that has never been given a size is 100×30, which says nothing about where a point lies.
bool ScratchEffect::awaitsLayout() const
{
    return !widget().isWindow() && !widget().testAttribute(Qt::WA_Resized) && !widget().isVisible();
}

void ScratchEffect::mark(const std::function<void()> &action)
{
    if (awaitsLayout())
        m_earlyMarks.push_back(action);
    else
        act(action);
}

void ScratchEffect::scratch(const QLineF &path)
{
    mark([this, path] {
        model.scratch(path);
        model.markWorthSaving();
    });
}

void ScratchEffect::growCircle(QPointF center, qreal radius, Ink ink)
{
    mark([this, center, radius, ink] { model.growCircle(center, radius, ink); });
}

void ScratchEffect::coverAll()
{
    m_earlyMarks.clear();
    act([this] { model.coverAll(); });
}

QRectF ScratchEffect::pictureRect() const
{
    const QPixmap &picture = revealImage().isNull() ? coverImage() : revealImage();
    return picture.isNull() ? widget().rect()
                            : placedRect(picture.size(), widget().size(), aspectRatioMode());
}

bool ScratchEffect::restoreState(const QByteArray &data)
{
    std::optional<ScratchState> state;
    try {
        state = decodeState(data);
    } catch (const std::bad_alloc &) {
        warnRefused(widget(), "restoreState()", "there is not enough memory");
        return false;
    }
    if (!state) {
        // No data is what an application has on its first run.
        if (!data.isEmpty())
            warnRefused(widget(), "restoreState()",
                        "it is damaged, from a later Flourish, or not from saveState()");
        return false;
    }
    m_earlyMarks.clear();
    // If memory runs out the action is repeated, and by then the model has the state.
    act([&] {
        if (state)
            model.restore(std::move(*std::exchange(state, std::nullopt)));
        prepare(canvas());
        model.mask.damageAll();
    });
    return !state;
}

AccessibleInfo ScratchEffect::accessibleInfo() const
{
    return {.role = QAccessible::Canvas,
            .name = ScratchRevealWidget::tr("Scratch card"),
            .value = ScratchRevealWidget::tr("%1%").arg(percent()),
            .hidesChildren = interactive() && !model.isRevealed()};
}

bool ScratchEffect::leavesTouchToChild(QPoint position) const
{
    return Effect::leavesTouchToChild(position) && widget().childAt(position) != m_overlay;
}

void ScratchEffect::prepare(const Canvas &canvas)
{
    const CardDesign design{revealImage.image(), coverImage.image(), aspectRatioMode(), coverStyle(),
                            coverColor()};
    const QRect card = design.card(canvas.pixels);
    model.mask.setGeometry(card, canvas.pixels);
    if (m_renderer.prepare(canvas, design)) {
        model.mask.setWeights({});
        m_isCoverFrameStale = true;
    }
    if (!model.mask.hasWeights())
        model.mask.setWeights(m_renderer.coverAlpha());
    const QRectF target = targetArea().normalized() & QRectF(0, 0, 1, 1);
    const QTransform toFrame(card.width(), 0, 0, card.height(), card.x(), card.y());
    model.mask.setTarget(toFrame.mapRect(target.isEmpty() ? QRectF(0, 0, 1, 1) : target).toAlignedRect());
    model.configure({.scale = canvas.scale,
                     .brushRadius = brushRadius(),
                     .featherRadius = featherRadius(),
                     .threshold = revealThreshold(),
                     .autoReveal = autoReveal(),
                     .revealDuration = double(revealDuration()),
                     .regrowDuration = double(regrowDuration())});
    for (; !m_earlyMarks.empty() && !awaitsLayout(); m_earlyMarks.pop_front())
        m_earlyMarks.front()();
}

QRegion ScratchEffect::takeDamage()
{
    QRegion damage = model.mask.takeDamage();
    m_coverFrame.invalidate(damage);
    return damage;
}

void ScratchEffect::render(Surface &frame, std::span<const QRect> areas)
{
    m_renderer.render(model, frame, areas, false);
}

bool ScratchEffect::react(const PointerEvent &event)
{
    // A card without a cover has no use for a press, unless the cover is about to come back.
    const bool isPress = event.phase == PointerEvent::Press;
    if (m_strokes == 0 && (!isPress || (model.isRevealed() && regrowDuration() == 0)))
        return false;
    if (isPress || event.phase == PointerEvent::Drag)
        model.scratch(event.path);
    if (isPress) {
        ++m_strokes;
        hold(&ScratchRevealWidget::strokeStarted);
    } else if (event.phase == PointerEvent::Release) {
        --m_strokes;
        hold(&ScratchRevealWidget::strokeFinished);
        model.markWorthSaving();
    }
    return true;
}

int ScratchEffect::percent() const
{
    // Rounded down, so that 100 means all.
    return int(progress() * 100 + 1e-9);
}

void ScratchEffect::publish()
{
    const int percentBefore = percent();
    announce(progress, model.progress(), &ScratchRevealWidget::progressChanged);
    if (percent() != percentBefore) {
        hold(&ScratchRevealWidget::progressPercentChanged, percent());
        if (QAccessible::isActive()) {
            QAccessibleValueChangeEvent event(&widget(), percent());
            QAccessible::updateAccessibility(&event);
        }
    }
    if (announce(fullyRevealed, model.isRevealed(), &ScratchRevealWidget::fullyRevealedChanged))
        interactiveChanged();

    // An application that pays on revealed() has done so by the time that it is asked to save.
    const ScratchNews news = model.takeNews();
    if (news.thresholdReached)
        hold(&ScratchRevealWidget::thresholdReached);
    if (news.revealed)
        hold(&ScratchRevealWidget::revealed);
    if (news.worthSaving)
        hold(&ScratchRevealWidget::stateChanged);
}

QWidget &ScratchEffect::topLayer() const
{
    CoverOverlay *overlay = m_overlay;
    return overlay && overlay->isInUse() ? *static_cast<QWidget *>(overlay) : widget();
}

void ScratchEffect::draw(QPainter &painter, const QRegion &region)
{
    if (&topLayer() != &widget()) {
        paintSurface(painter, region, m_renderer.under(), canvas().scale, isOpaque());
    } else {
        Effect::draw(painter, region);
        drawFocus(painter, region);
    }
}

void ScratchEffect::drawStandIn(QPainter &painter) const
{
    if (!model.isRevealed())
        painter.fillRect(widget().rect(), QColor(coverColor().rgb()));
}

void ScratchEffect::drawCover(QPainter &painter, const QRegion &region)
{
    if (model.isRevealed())
        return;
    if (std::exchange(m_isCoverFrameStale, false))
        m_coverFrame.resize(canvas().pixels);
    Surface &cover = m_coverFrame.upToDate(pixelsToDraw(painter, region, canvas().scale),
                                           [this](Surface &frame, std::span<const QRect> areas) {
                                               m_renderer.render(model, frame, areas, true);
                                           });
    paintSurface(painter, region, cover, canvas().scale, false);
    drawFocus(painter, region);
}

void ScratchEffect::drawFocus(QPainter &painter, const QRegion &region) const
{
    const QWidget &card = widget();
    if (!card.hasFocus() || model.isRevealed() || !card.window()->testAttribute(Qt::WA_KeyboardFocusChange))
        return;
    QStyleOptionFocusRect option;
    option.initFrom(&card);
    painter.setClipRegion(region);
    card.style()->drawPrimitive(QStyle::PE_FrameFocusRect, &option, &painter, &card);
}

} // namespace Flourish
