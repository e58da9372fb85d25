#include "scratch/ScratchRenderer.h"

#include "raster/Bands.h"
#include "scratch/CoverArt.h"

namespace Flourish {

QRect CardDesign::card(QSize frame) const
{
    const QImage &picture = revealImage.isNull() ? coverImage : revealImage;
    return picture.isNull() ? QRect(QPoint(), frame) : placedPixels(picture.size(), frame, mode);
}

bool ScratchRenderer::prepare(const Canvas &canvas, const CardDesign &design)
{
    const QRect card = design.card(canvas.pixels);
    const UnderSource under{design.revealImage.cacheKey(), card, canvas};
    if (m_underSource != under) {
        m_underSource.reset();
        m_under.reshape(canvas.pixels);
        m_revealPainter.paint(design.revealImage, card, m_under, card, canvas.background);
        m_fillsFrame = !design.revealImage.isNull() && !design.revealImage.hasAlphaChannel()
                       && card.contains(m_under.rect());
        m_underSource = under;
    }

    const bool isGenerated = design.coverImage.isNull();
    const bool showsUnder =
        isGenerated && design.style == ScratchRevealWidget::Mist && !design.revealImage.isNull();
    const CoverSource cover{showsUnder ? std::optional(under) : std::nullopt,
                            design.coverImage.cacheKey(),
                            card,
                            canvas.pixels,
                            canvas.scale,
                            design.mode,
                            design.style,
                            design.color};
    if (m_coverSource == cover)
        return false;
    m_coverSource.reset();
    m_cover.reshape(canvas.pixels);
    paintCover(design, card, canvas.scale);
    m_hasLip = isGenerated && design.style == ScratchRevealWidget::Foil;
    m_coverSource = cover;
    return true;
}

void ScratchRenderer::paintCover(const CardDesign &design, const QRect &card, qreal scale)
{
    if (!design.coverImage.isNull()) {
        // It covers all of the card, also when its shape differs from that of the picture below.
        const Qt::AspectRatioMode mode = design.mode == Qt::IgnoreAspectRatio || design.revealImage.isNull()
                                             ? Qt::IgnoreAspectRatio
                                             : Qt::KeepAspectRatioByExpanding;
        const QRect target =
            placedPixels(design.coverImage.size(), card.size(), mode).translated(card.topLeft());
        m_coverPainter.paint(design.coverImage, target, m_cover, card);
        return;
    }
    const QRect visible = card & m_cover.rect();
    const Color color = Color::from(design.color);
    switch (design.style) {
    case ScratchRevealWidget::Foil:
        paintFoilCover(m_cover, visible, scale, color);
        break;
    case ScratchRevealWidget::Mist:
        if (design.revealImage.isNull())
            paintFogCover(m_cover, visible, scale, color);
        else
            paintGlassCover(m_cover, visible, scale, color,
                            imageView(m_under, visible, QImage::Format_ARGB32_Premultiplied));
        break;
    case ScratchRevealWidget::Plain:
        paintPlainCover(m_cover, visible, color);
        break;
    }
}

MaskGrid ScratchRenderer::coverAlpha() const
{
    MaskGrid alpha;
    alpha.reshape(m_cover.size());
    forEachBand(alpha.rect(), [&](const QRect &band) {
        for (int y = band.top(); y <= band.bottom(); ++y) {
            std::transform(m_cover.row(y), m_cover.row(y) + alpha.width(), alpha.row(y),
                           [](QRgb pixel) { return std::uint8_t(qAlpha(pixel)); });
        }
    });
    return alpha;
}

void ScratchRenderer::render(const ScratchModel &model, Surface &frame, std::span<const QRect> areas,
                             bool coverOnly) const
{
    const CoverFinish finish{model.opacity(), m_hasLip};
    forEachBand(areas, [&](const QRect &band) {
        const int left = band.left();
        for (int y = band.top(); y <= band.bottom(); ++y) {
            composeCover(m_cover.row(y) + left, model.mask.view().row(y) + left, finish,
                         coverOnly ? nullptr : m_under.row(y) + left, frame.row(y) + left, band.width());
        }
    });
}

} // namespace Flourish
