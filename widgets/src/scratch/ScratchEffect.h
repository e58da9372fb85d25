#pragma once

#include "core/Effect.h"
#include "scratch/CoverOverlay.h"
#include "scratch/ScratchRenderer.h"

#include <QPointer>

namespace Flourish {

class ScratchEffect : public Effect
{
public:
    PictureProperty coverImage{table, "coverImage",
                               "The cover. With none, coverStyle and coverColor make one."};
    PictureProperty revealImage{table, "revealImage",
                                "The picture under the cover and under any child widgets."};
    AspectRatioProperty aspectRatioMode{table};
    Property<ScratchRevealWidget::CoverStyle> coverStyle{table, "coverStyle", ScratchRevealWidget::Foil,
                                                         "The cover when there is no coverImage."};
    Property<QColor> coverColor{table, "coverColor", QColor(188, 193, 202),
                                "The color of the foil, paint or mist."};
    Property<qreal> brushRadius{table,
                                "brushRadius",
                                22,
                                {0.5, 1000, "px"},
                                "From the path to the middle of a stroke's soft edge.",
                                Impact::Behavior};
    Property<qreal> featherRadius{
        table,           "featherRadius", 8, {0, 1000, "px"}, "The width of the soft edge. At 0 it is hard.",
        Impact::Behavior};
    Property<QRectF> targetArea{table, "targetArea", QRectF(0, 0, 1, 1),
                                "The part that counts towards progress, in shares of the card."};
    Property<qreal> revealThreshold{
        table,           "revealThreshold", 0.6, kShare, "The progress at which thresholdReached() fires.",
        Impact::Behavior};
    Property<bool> autoReveal{table, "autoReveal", true,
                              "Whether the rest fades away once a scratch passes the threshold.",
                              Impact::Behavior};
    Property<int> revealDuration{table,
                                 "revealDuration",
                                 600,
                                 {0, 60'000, "ms"},
                                 "Time for the fade, and for disperse() and spread().",
                                 Impact::Behavior};
    Property<int> regrowDuration{table,
                                 "regrowDuration",
                                 0,
                                 {0, 3'600'000, "ms"},
                                 "Time in which the cover creeps back. At 0 it never does."};
    Property<qreal> progress{table, "progress", 0, kShare, "The share of the cover that is gone."};
    Property<bool> fullyRevealed{table, "fullyRevealed", false, "True while no cover is left."};

    ScratchModel model;

    /// The card passes on all its events.
    void follow(const QEvent &event);

    void scratch(const QLineF &path);
    void growCircle(QPointF center, qreal radius, Ink ink);
    void coverAll();
    QRectF pictureRect() const;
    QByteArray saveState() const { return model.save(); }
    bool restoreState(const QByteArray &data);

    void interactiveChanged() override;
    AccessibleInfo accessibleInfo() const override;
    bool leavesTouchToChild(QPoint position) const override;

private:
    void prepare(const Canvas &canvas) override;
    void restart(Random /*random*/) override { }
    void step(double milliseconds) override { model.advance(milliseconds); }
    void settle() override { model.settle(); }
    QRegion takeDamage() override;
    void render(Surface &frame, std::span<const QRect> areas) override;
    double restingTime() const override { return model.restingTime(); }
    bool react(const PointerEvent &event) override;
    bool fillsFrame() const override { return m_renderer.fillsFrame(); }
    /// A stroke has to stay under the finger, and repaints little.
    bool keepsToTicks() const override { return false; }
    void publish() override;
    void draw(QPainter &painter, const QRegion &region) override;
    void drawStandIn(QPainter &painter) const override;
    QWidget &topLayer() const override;

    void mark(const std::function<void()> &action);
    bool awaitsLayout() const;
    void drawCover(QPainter &painter, const QRegion &region);
    void drawFocus(QPainter &painter, const QRegion &region) const;
    int percent() const;

    ScratchRenderer m_renderer;
    QPointer<CoverOverlay> m_overlay; ///< made for the first child widget
    bool m_isMakingOverlay = false;
    std::deque<std::function<void()>> m_earlyMarks;
    Frame m_coverFrame; ///< what the overlay shows; allocated when it first does
    bool m_isCoverFrameStale = true;
    int m_strokes = 0;
};

} // namespace Flourish
