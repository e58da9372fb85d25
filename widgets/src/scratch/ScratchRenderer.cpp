#include "scratch/ScratchRenderer.h"

#include "raster/Painting.h"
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
    const UnderSource under = prepareUnder(canvas, design.revealImage, card);

    const bool isGenerated = design.coverImage.isNull();
    CoverSource cover{std::nullopt, design.coverImage.cacheKey(), card, canvas.pixels, canvas.scale,
                      design.mode};
    if (isGenerated) {
        cover.style = design.style;
        cover.color = design.color;
        if (design.style == ScratchRevealWidget::Mist && !design.revealImage.isNull())
            cover.misted = under;
    }
    if (std::exchange(m_coverSource, cover) == cover)
        return false;
    m_cover.reshape(canvas.pixels);
    paintCover(design, card, canvas.scale);
    m_hasLip = isGenerated && design.style == ScratchRevealWidget::Foil;
    return true;
}

ScratchRenderer::UnderSource ScratchRenderer::prepareUnder(const Canvas &canvas, const QImage &picture,
                                                           const QRect &card)
{
    const UnderSource under{picture.cacheKey(), card, canvas.pixels,
                            picture.hasAlphaChannel() ? canvas.background : 0};
    const QRegion margins = QRegion(QRect(QPoint(), canvas.pixels)) - (picture.isNull() ? QRect() : card);
    if (std::exchange(m_underSource, under) != under) {
        m_under.reshape(picture.isNull() ? QSize(canvas.pixels.width(), 1) : canvas.pixels);
        m_revealPainter.paint(picture, card, m_under, card, canvas.background);
    } else if (m_background != canvas.background) {
        for (const QRect &margin : margins)
            m_under.fill(margin & m_under.rect(), canvas.background);
    }
    m_background = canvas.background;
    m_fillsFrame = margins.isEmpty() && !picture.hasAlphaChannel();
    return under;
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

void ScratchRenderer::render(const ScratchModel &model, Layer layer, Surface &frame,
                             std::span<const QRect> areas) const
{
    const CoverFinish finish{model.opacity(), m_hasLip};
    forEachBand(areas, [&](const QRect &band) {
        const int left = band.left();
        for (int y = band.top(); y <= band.bottom(); ++y) {
            const QRgb *under = m_under.row(std::min(y, m_under.height() - 1)) + left;
            if (layer == Layer::BelowWidgets)
                std::copy_n(under, band.width(), frame.row(y) + left);
            else
                composeCover(m_cover.row(y) + left, model.mask.view().row(y) + left, finish,
                             layer == Layer::Whole ? under : nullptr, frame.row(y) + left, band.width());
        }
    });
}

} // namespace Flourish
