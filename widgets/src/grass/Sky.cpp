#include "grass/Sky.h"

#include "grass/Clouds.h"
#include "raster/Bands.h"
#include "raster/RasterKernels.h"

#include <utility>

namespace Flourish {
namespace {

/// A loop is at most this many frames wide. Of a wider panorama, the start is used.
constexpr int kWidestLoop = 3;
/// Without a sky, distance only makes blades paler.
constexpr Color kPlainHaze{0.5F, 0.62F, 0.5F};

/// Whether the step from the last column to the first is like those beside it.
bool tiles(const QImage &image)
{
    const auto step = [&](int from, int to) {
        qint64 sum = 0;
        for (int y = 0; y < image.height(); ++y) {
            const QRgb *row = pixelRow(image, y);
            for (int shift = 0; shift < 32; shift += 8)
                sum += std::abs(int(row[from] >> shift & 0xFF) - int(row[to] >> shift & 0xFF));
        }
        return sum;
    };
    // Enlarging flattens the outermost columns, so the usual step is taken further in.
    const int last = image.width() - 1;
    const int inset = std::min(4, last / 2);
    return step(last, 0) <= step(0, inset) + step(last - inset, last) + image.height();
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
    const QSize frame = m_canvas.pixels;
    const QRect placed = placedPixels(picture.size(), frame, Qt::KeepAspectRatioByExpanding);
    const int widest = kWidestLoop * frame.width();
    m_picture.place(picture, placed.translated(-placed.left(), 0),
                    {std::min(placed.width(), widest), frame.height()});
    const QImage &image = m_picture.image();

    // A picture that does not tile is followed by its mirror image, which always fits.
    const bool isMirrored = placed.width() > widest || !tiles(image);
    const int width = isMirrored ? std::min(image.width(), widest / 2) : image.width();
    const int period = isMirrored ? 2 * width : width;
    m_loop = {};
    m_loop = Surface({period, frame.height()});
    m_isOpaque = !image.hasAlphaChannel();
    forEachBand(m_loop.rect(), [&](const QRect &band) {
        const RowBuffer<QRgb> joined(period + 1);
        for (int y = band.top(); y <= band.bottom(); ++y) {
            const QRgb *pixels = pixelRow(image, y);
            std::copy_n(pixels, width, joined.data());
            std::reverse_copy(pixels, pixels + (period - width), joined.data() + width);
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
    mixPixels(m_loop.row(y) + column, m_loop.row(y) + column + 1, share, row, beforeSeam);
    mixPixels(m_loop.row(y), m_loop.row(y) + 1, share, row + beforeSeam, width - beforeSeam);
}

} // namespace Flourish
