#include "fire/Embers.h"

#include "raster/Bands.h"
#include "raster/Blur.h"
#include "raster/Noise.h"
#include "raster/PictureScaler.h"

#include <QtMath>

namespace Flourish {
namespace {

/// In ems: the cells on which depth is measured, and the distance between cracks.
constexpr qreal kDepthCell = 0.016;
constexpr qreal kCrackSpacing = 0.075;
/// The flames behind the letters flicker through them.
constexpr float kOpacity = 0.94F;
constexpr int kCostPerPixel = 8;

/// One half on a letter's edge, and 1 well inside it.
Grid<float> depthOf(const QImage &letters, qreal cell)
{
    const Surface small = scaled(letters, {qCeil(letters.width() / cell), qCeil(letters.height() / cell)});
    Grid<float> depth(small.size());
    for (int y = 0; y < depth.height(); ++y) {
        std::transform(small.row(y), small.row(y) + depth.width(), depth.row(y),
                       [](QRgb pixel) { return float(qAlpha(pixel)) / 255; });
    }
    blur(depth, 1);
    return depth;
}

} // namespace

void charLetters(Surface &layer, qreal emSize, const FireColors &colors)
{
    std::array<Color, 256> embers;
    for (std::size_t i = 0; i < embers.size(); ++i) {
        const float glow = float(i) / float(embers.size() - 1);
        embers[i] = colors.at(mix(0.25F, 0.95F, glow * glow)).lit(mix(0.05F, 1, smoothStep(0, 0.7F, glow)));
    }
    const int width = layer.width();
    const Grid<float> depths = depthOf(imageView(layer), std::max(1.0, kDepthCell * emSize));
    const SplineUpscaler columns = SplineUpscaler::forCells(width, qreal(width) / depths.width());
    const qreal spacing = kCrackSpacing * emSize;
    const NoiseField cracks(Random(1), width, fractalOctaves({spacing, spacing}, 3, 0.45F));
    const NoiseField patches(Random(2), width, fractalOctaves({2 * spacing, 2 * spacing}, 4, 0.6F));
    // Small letters have no room for detail.
    const float detail = smoothStep(15, 70, float(emSize));

    forEachBand(
        layer.rect(),
        [&](const QRect &band) {
            UpscaledRows depthRows(columns, 0, width);
            NoiseRows crackRows(cracks);
            NoiseRows patchRows(patches);
            const RowBuffer<float> depth(width);
            for (int y = band.top(); y <= band.bottom(); ++y) {
                const RowBlend blend =
                    depthRows.at(SplineUpscaler::cellAt(y, qreal(layer.height()) / depths.height()), depths);
                sumRows({&blend, 1}, depth.data(), width);
                const float *crack = crackRows.at(y);
                const float *patch = patchRows.at(y);
                const float height = 1 - float(y) / float(layer.height());
                QRgb *pixels = layer.row(y);
                for (int x = 0; x < width; ++x) {
                    if (pixels[x] == 0)
                        continue;
                    const float heat = saturate(0.25F + 0.45F * height + patch[x]);
                    const float rim = saturate(2 * (1 - depth[x])) * mix(0.45F, 0.72F + 0.3F * heat, detail);
                    const float vein =
                        heat * (0.24F + 0.36F * detail * square(saturate(1 - 9 * std::abs(crack[x]))));
                    const auto glow = std::size_t(255 * saturate(1 - (1 - rim) * (1 - vein)));
                    pixels[x] =
                        embers[glow].withAlpha(kOpacity * float(qAlpha(pixels[x])) / 255).premultiplied();
                }
            }
        },
        kCostPerPixel);
}

} // namespace Flourish
