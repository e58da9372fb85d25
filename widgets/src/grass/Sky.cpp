#include "grass/Sky.h"

#include "grass/Clouds.h"
#include "grass/GrassKernels.h"
#include "raster/Bands.h"
#include "raster/RasterKernels.h"

#include <utility>

namespace Flourish {
namespace {

/// The share of a picture's width over which its end is blended into its start.
constexpr qreal kOverlap = 0.16;
/// Of a panorama, at most this many frame widths are used.
constexpr int kWidestLoop = 3;
/// Without a sky, distance only makes blades paler.
constexpr Color kPlainHaze{0.5F, 0.62F, 0.5F};

QRgb mixPixels(QRgb from, QRgb to, QRgb share256)
{
    const auto half = [=](int shift) {
        return ((from >> shift & 0xFF00FFU) * (256 - share256) + (to >> shift & 0xFF00FFU) * share256) >> 8 & 0xFF00FFU;
    };
    return half(0) | half(8) << 8;
}

} // namespace

void Sky::prepare(const Canvas &canvas, bool isVisible, const QImage &picture)
{
    const bool isNewCanvas = std::exchange(m_canvas, canvas) != canvas;
    if (!isVisible) {
        m_picture = {};
        m_loop = {};
        m_pictureKey = 0;
        m_isOpaque = false;
        m_haze = kPlainHaze;
        return;
    }
    const QImage &source = picture.isNull() ? clouds() : picture;
    if (std::exchange(m_pictureKey, source.cacheKey()) != source.cacheKey() || isNewCanvas)
        buildLoop(source);
}

void Sky::buildLoop(const QImage &picture)
{
    // Large enough that the loop is as wide as the frame, even without the overlap.
    const QSize frame = m_canvas.pixels;
    const QSize least(int(frame.width() / (1 - kOverlap)) + 2, frame.height());
    const QRect placed = placedPixels(picture.size(), least, Qt::KeepAspectRatioByExpanding);
    const int width = std::min(placed.width(), kWidestLoop * least.width());
    m_picture.place(picture, placed.translated(-placed.left(), 0), {width, frame.height()});
    const QImage &image = m_picture.image();

    const int overlap = int(image.width() * kOverlap);
    const int period = image.width() - overlap;
    m_loop = Surface({period, frame.height()});
    m_isOpaque = !image.hasAlphaChannel();
    forEachBand(m_loop.rect(), [&](const QRect &band) {
        const RowBuffer<QRgb> joined(period + 1);
        for (int y = band.top(); y <= band.bottom(); ++y) {
            // The blend comes last, so that the picture starts whole.
            const QRgb *pixels = pixelRow(image, y);
            std::copy_n(pixels + overlap, period, joined.data());
            for (int x = 0; x < overlap; ++x) {
                joined[period - overlap + x]
                    = mixPixels(pixels[period + x], pixels[x], QRgb(256 * smoothStep(0, float(overlap), float(x))));
            }
            joined[period] = joined[0];
            fillPixels(m_loop.row(y), m_canvas.background, period + 1);
            blendPixels(joined.data(), m_loop.row(y), period + 1);
        }
    });

    const QImage average = picture.copy(0, picture.height() / 2, picture.width(), 1)
                               .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const Color color = Color::from(average.pixelColor(0, 0));
    m_haze = mix(kPlainHaze, color, color.alpha).withAlpha(1);
}

void Sky::scroll(double pixels)
{
    m_position -= pixels / m_loop.width();
    m_position -= std::floor(m_position);
}

void Sky::drawRow(int y, QRgb *row) const
{
    const int width = m_canvas.pixels.width();
    if (m_loop.isEmpty()) {
        fillPixels(row, m_canvas.background, width);
        return;
    }
    const double start = m_position * m_loop.width();
    const int column = std::min(int(start), m_loop.width() - 1);
    const auto share = float(start - column);
    const int beforeSeam = std::min(m_loop.width() - column, width);
    shiftPixels(m_loop.row(y) + column, share, row, beforeSeam);
    shiftPixels(m_loop.row(y), share, row + beforeSeam, width - beforeSeam);
}

} // namespace Flourish
