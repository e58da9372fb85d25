#include "scratch/ScratchRenderer.h"

#include "raster/Bands.h"
#include "scratch/CoverArt.h"

#include <QPainter>

namespace Flourish {

QRect CardDesign::card(QSize frame) const
{
    const QImage &picture = revealImage.isNull() ? coverImage : revealImage;
    return picture.isNull() ? QRect(QPoint(), frame) : placedPixels(picture.size(), frame, mode);
}

bool ScratchRenderer::prepare(const Canvas &canvas, const CardDesign &design)
{
    const QRect card = design.card(canvas.pixels);
    const bool isRevealNew = m_reveal.place(design.revealImage, card, canvas.pixels);
    if (std::exchange(m_background, canvas.background) != canvas.background || isRevealNew
        || m_under.size() != canvas.pixels)
        paintUnder(canvas);

    const bool showsReveal = design.coverImage.isNull() && design.style == ScratchRevealWidget::Mist;
    const CoverSource source{design.coverImage.cacheKey(),
                             showsReveal ? design.revealImage.cacheKey() : 0,
                             card,
                             canvas.pixels,
                             canvas.scale,
                             design.mode,
                             design.style,
                             design.color};
    if (std::exchange(m_coverSource, source) == source)
        return false;
    paintCover(canvas, design);
    return true;
}

void ScratchRenderer::paintUnder(const Canvas &canvas)
{
    m_under = Surface(canvas.pixels);
    m_under.fill(canvas.background);
    QImage view = imageView(m_under);
    QPainter(&view).drawImage(m_reveal.area().topLeft(), m_reveal.image());
}

void ScratchRenderer::paintCover(const Canvas &canvas, const CardDesign &design)
{
    m_cover = Surface(canvas.pixels);
    const QRect card = m_coverSource.card;
    const QRect visible = card & m_cover.rect();
    QImage view = imageView(m_cover);
    QPainter painter(&view);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.setClipRect(visible);

    if (!design.coverImage.isNull()) {
        // It covers all of the card, also when its shape differs from that of the picture below.
        const Qt::AspectRatioMode mode = design.mode == Qt::IgnoreAspectRatio || design.revealImage.isNull()
                                             ? Qt::IgnoreAspectRatio
                                             : Qt::KeepAspectRatioByExpanding;
        m_coverPicture.place(
            design.coverImage,
            placedPixels(design.coverImage.size(), card.size(), mode).translated(card.topLeft()),
            canvas.pixels);
        painter.drawImage(m_coverPicture.area().topLeft(), m_coverPicture.image());
        return;
    }
    m_coverPicture = {};
    const Color color = Color::from(design.color);
    switch (design.style) {
    case ScratchRevealWidget::Foil:
        painter.drawImage(visible.topLeft(), foilCover(visible.size(), canvas.scale, color));
        break;
    case ScratchRevealWidget::Mist:
        painter.drawImage(visible.topLeft(), m_reveal.isNull()
                                                 ? fogCover(visible.size(), canvas.scale, color)
                                                 : mistedGlassCover(canvas.scale, color, m_reveal.image()));
        break;
    case ScratchRevealWidget::Plain:
        painter.fillRect(visible, design.color);
        break;
    }
}

MaskGrid ScratchRenderer::coverAlpha() const
{
    MaskGrid alpha(m_cover.size());
    for (int y = 0; y < alpha.height(); ++y) {
        std::transform(m_cover.row(y), m_cover.row(y) + alpha.width(), alpha.row(y),
                       [](QRgb pixel) { return std::uint8_t(qAlpha(pixel)); });
    }
    return alpha;
}

bool ScratchRenderer::fillsFrame() const
{
    return m_reveal.area() == m_under.rect() && !m_reveal.image().hasAlphaChannel();
}

void ScratchRenderer::render(const ScratchModel &model, Surface &frame, std::span<const QRect> areas,
                             bool coverOnly) const
{
    const CoverFinish finish{model.opacity(),
                             m_coverPicture.isNull() && m_coverSource.style == ScratchRevealWidget::Foil};
    forEachBand(areas, [&](const QRect &band) {
        const int left = band.left();
        for (int y = band.top(); y <= band.bottom(); ++y) {
            composeCover(m_cover.row(y) + left, model.mask.view().row(y) + left, finish,
                         coverOnly ? nullptr : m_under.row(y) + left, frame.row(y) + left, band.width());
        }
    });
}

} // namespace Flourish
