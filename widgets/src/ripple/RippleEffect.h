#pragma once

#include "core/Effect.h"
#include "ripple/RippleModel.h"
#include "ripple/RippleRenderer.h"

#include <Flourish/RippleWidget.h>

namespace Flourish {

class RippleEffect : public Effect
{
public:
    PictureProperty image{table, "image", "The picture under the water. With none, a pool floor."};
    AspectRatioProperty aspectRatioMode{table};
    Property<qreal> dropRadius{table,
                               "dropRadius",
                               16,
                               {1, 200, "px"},
                               "The size of clicks, addDrop() and rain, and so the distance between rings.",
                               Impact::Behavior};
    Property<qreal> dropStrength{table, "dropStrength", 1, {0, 4}, "1 is a firm click.", Impact::Behavior};
    Property<qreal> refraction{table, "refraction", 0.5, kShare, "How far waves shift the picture."};
    Property<qreal> shading{table, "shading", 0.5, kShare, "How strongly waves catch the light."};
    Property<qreal> waveSpeed{table,           "waveSpeed", 150, {10, 600, "px/s"}, "How fast rings grow.",
                              Impact::Behavior};
    Property<int> fadeDuration{table,
                               "fadeDuration",
                               4000,
                               {100, 60'000, "ms"},
                               "Time until a drop can no longer be seen.",
                               Impact::Behavior};
    Property<qreal> rainRate{table, "rainRate", 0, {0, 1000, "drops/s"}, "Drops at random places."};
    Property<bool> rippleOnHover{table, "rippleOnHover", true,
                                 "Whether the mouse leaves a gentle wake without a press.", Impact::Behavior};
    Property<QColor> tintColor{table, "tintColor", QColor(0, 0, 0, 0),
                               "The color of the water. Its alpha is the amount, so raise that too."};

    RippleModel model;

    Drop dropOf(qreal radius, qreal strength) const;
    void setVideoFrame(const QImage &frame);
    QRectF pictureRect() const;
    AccessibleInfo accessibleInfo() const override;

private:
    void prepare(const Canvas &canvas) override;
    void restart(Random random) override { model.restart(random); }
    void step(double milliseconds) override { model.advance(milliseconds); }
    QRegion takeDamage() override { return m_renderer.pixelsOf(model.takeChangedCells()); }
    void render(Surface &frame, std::span<const QRect> areas) override
    {
        m_renderer.render(model, frame, areas);
    }
    double restingTime() const override { return model.restingTime(); }
    bool react(const PointerEvent &event) override;
    bool fillsFrame() const override { return m_renderer.fillsFrame(); }

    const QImage &picture() const { return m_videoFrame.isNull() ? image.image() : m_videoFrame; }

    RippleRenderer m_renderer;
    QImage m_videoFrame;
};

} // namespace Flourish
