#include "particletext/DotSampler.h"

#include "raster/Surface.h"

#include <QPainter>
#include <QtMath>

#include <numeric>

namespace Flourish {
namespace {

constexpr int kMostSamplesAcross = 4;
/// Cells with less ink than this share get no dot.
constexpr float kLeastInk = 0.04F;
/// Thinning widens the grid until at most this many times the dots remain; then the faintest go.
constexpr double kSurplus = 1.08;
constexpr int kMostThinningRounds = 6;
/// Pitches come in steps, so that a clock's unchanged digits keep their dots.
constexpr double kPitchSteps = 16;

/// The sums over the samples of one cell.
struct Cell
{
    int red = 0, green = 0, blue = 0, alpha = 0;
    int alphaX = 0, alphaY = 0;
    int mostAlpha = 0;

    Cell(const QImage &image, int left, int top, int across)
    {
        for (int y = 0; y < across; ++y) {
            const QRgb *pixels = pixelRow(image, top + y) + left;
            for (int x = 0; x < across; ++x) {
                if (const QRgb pixel = pixels[x]; pixel != 0) {
                    red += qRed(pixel);
                    green += qGreen(pixel);
                    blue += qBlue(pixel);
                    alpha += qAlpha(pixel);
                    alphaX += qAlpha(pixel) * x;
                    alphaY += qAlpha(pixel) * y;
                    mostAlpha = std::max(mostAlpha, qAlpha(pixel));
                }
            }
        }
    }

    QRgb color() const
    {
        const auto level = [this](int sum) { return (sum * 255 + alpha / 2) / alpha; };
        return qRgba(level(red), level(green), level(blue), mostAlpha);
    }
};

/// A dot of one pixel fills it exactly, those too small to be told apart melt together, and larger ones
/// nearly touch.
qreal touchingRadius(qreal pitch)
{
    return pitch > kMostSamplesAcross - 1 ? 0.49 * pitch : pitch / 2 + std::min(0.3, (pitch - 1) * 0.3);
}

std::vector<Dot> sampleGrid(const Artwork &artwork, qreal pitch, qreal radius)
{
    // Dots that can be told apart stand in staggered and closer rows, as in a honeycomb.
    const int across = std::min(qCeil(pitch), kMostSamplesAcross);
    const bool isStaggered = across == kMostSamplesAcross;
    const qreal rowPitch = isStaggered ? pitch - std::round(pitch * 0.12) : pitch;
    const QTransform toCells = QTransform::fromScale(1 / pitch, 1 / rowPitch);
    // The grid starts at the frame's corner, so that dots do not depend on the rest of the text.
    const QRect cells = toCells.mapRect(artwork.bounds).toAlignedRect().adjusted(-1, 0, 1, 0);
    QImage image = allocated({cells.size() * across, QImage::Format_ARGB32_Premultiplied});
    image.fill(0);
    QPainter painter(&image);
    painter.translate(-cells.topLeft() * across);
    painter.scale(across / pitch, across / rowPitch);
    painter.setPen(QColor::fromRgb(kPenColor));
    artwork.draw(painter);
    painter.end();

    const auto samples = float(across * across);
    const auto fullRadius = float(radius > 0 ? radius : touchingRadius(pitch));
    std::vector<Dot> dots;
    for (int y = 0; y < cells.height(); ++y) {
        const int stagger = isStaggered && (cells.top() + y) % 2 != 0 ? across / 2 : 0;
        for (int x = 0; x < cells.width() - 1; ++x) {
            const Cell cell(image, x * across + stagger, y * across, across);
            const auto ink = float(cell.alpha);
            if (ink < kLeastInk * 255 * samples)
                continue;
            const auto position = [&](int index, int moment, qreal spacing) {
                return (float(index) + (float(moment) / ink + 0.5F) / float(across)) * float(spacing);
            };
            dots.push_back({position(cells.left() + x, cell.alphaX + stagger * cell.alpha, pitch),
                            position(cells.top() + y, cell.alphaY, rowPitch),
                            fullRadius * std::sqrt(ink / (float(cell.mostAlpha) * samples)), cell.color()});
        }
    }
    return dots;
}

void keepStrongest(std::vector<Dot> &dots, std::size_t count)
{
    if (dots.size() <= count)
        return;
    // Equally strong dots are ranked by a shuffle of their order, so that the gaps are spread out.
    const auto rank = [&](std::uint32_t i) {
        return std::pair(dots[i].radius * dots[i].radius * float(qAlpha(dots[i].color)), i * 0x9E3779B9U);
    };
    std::vector<std::uint32_t> order(dots.size());
    std::iota(order.begin(), order.end(), 0);
    const auto cut = order.begin() + std::ptrdiff_t(count);
    std::nth_element(order.begin(), cut, order.end(), [&](auto a, auto b) { return rank(a) > rank(b); });
    for (auto i = cut; i != order.end(); ++i)
        dots[*i].color = 0;
    std::erase_if(dots, [](const Dot &dot) { return dot.color == 0; });
}

} // namespace

std::vector<Dot> sampleDots(const Artwork &artwork, qreal pitch, qreal radius, int maxCount)
{
    if (artwork.bounds.isEmpty())
        return {};
    std::vector<Dot> dots = sampleGrid(artwork, pitch, radius);
    for (int round = 0; round<kMostThinningRounds &&double(dots.size())> kSurplus * maxCount; ++round) {
        const double wider = pitch * std::sqrt(double(dots.size()) / (std::sqrt(kSurplus) * maxCount));
        pitch = std::max(std::floor(wider * kPitchSteps) / kPitchSteps, pitch + 1 / kPitchSteps);
        std::vector<Dot> fewer = sampleGrid(artwork, pitch, radius);
        if (fewer.empty())
            break;
        dots = std::move(fewer);
    }
    keepStrongest(dots, std::size_t(maxCount));
    return dots;
}

} // namespace Flourish
