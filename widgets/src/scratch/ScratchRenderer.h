#pragma once

#include "raster/Picture.h"
#include "scratch/ScratchModel.h"

#include <Flourish/ScratchRevealWidget.h>

#include <span>

namespace Flourish {

/// What a card is made of. Places are in frame pixels.
struct CardDesign
{
    QImage revealImage;
    QImage coverImage;
    Qt::AspectRatioMode mode;
    ScratchRevealWidget::CoverStyle style;
    QColor color;

    /// Where the reveal picture lies, else the cover picture, else the whole frame.
    QRect card(QSize frame) const;
};

/// Keeps the two still layers of a card, and mixes them by the mask.
class ScratchRenderer
{
public:
    /// Returns whether the cover is new.
    bool prepare(const Canvas &canvas, const CardDesign &design);

    /// The alpha of the cover.
    MaskGrid coverAlpha() const;
    /// The background and the reveal picture.
    Surface &under() { return m_under; }
    bool fillsFrame() const;

    void render(const ScratchModel &model, Surface &frame, std::span<const QRect> areas,
                bool coverOnly) const;

private:
    struct CoverSource
    {
        qint64 coverKey = 0;
        qint64 mistedKey = 0;
        QRect card;
        QSize pixels;
        qreal scale = 0;
        Qt::AspectRatioMode mode{};
        ScratchRevealWidget::CoverStyle style{};
        QColor color;

        bool operator==(const CoverSource &) const = default;
    };

    void paintUnder(const Canvas &canvas);
    void paintCover(const Canvas &canvas, const CardDesign &design);

    Picture m_reveal;
    Picture m_coverPicture;
    Surface m_under;
    Surface m_cover;
    QRgb m_background = 0;
    CoverSource m_coverSource;
};

} // namespace Flourish
