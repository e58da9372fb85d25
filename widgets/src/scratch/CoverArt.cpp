#include "scratch/CoverArt.h"

#include "raster/Blur.h"
#include "raster/Noise.h"
#include "raster/Painting.h"
#include "raster/Surface.h"

#include <QPainter>
#include <QtMath>

namespace Flourish {
namespace {

/// Lengths are in logical pixels.
constexpr float kEngravingSpacing = 6;
constexpr float kEngravingWavelength = 110;
constexpr float kEngravingHeight = 7;
constexpr qreal kBlurCellSize = 9;
constexpr qreal kFogShadowLength = 22;
constexpr qreal kDropletSpacing = 15;
/// A droplet shows an area this many times as wide as itself.
constexpr qreal kLensReach = 7;

/// Close to the sine of whole turns, for turns above −8. Unlike std::sin it vectorises.
constexpr float wave(float turns)
{
    const float t = turns - float(int(turns + 8.5F) - 8);
    return t * (8 - 16 * (t < 0 ? -t : t));
}

/// How a fine line catches the light: bright on one flank and dark on the other. `lines` is positive.
constexpr float groove(float lines)
{
    const float t = (lines - float(int(lines)) - 0.5F) * 3.4F;
    return t * square(saturate(1 - t * t)) * 3.5F;
}

/// `along` runs from 0 to 1 across the card, at a slant.
inline Color foilColor(const Color &metal, float along, float texture, float engraving)
{
    // The grain shifts the reflections, which draws them out into streaks as on brushed metal.
    along += 0.16F * texture;
    const float broad = wave(along * 1.55F - 0.27F);
    const auto band = [](float height) { return square(square(square(saturate(height)))); };
    const float gleam = band(broad) + 0.6F * band(wave(along * 3.7F + 0.32F));
    const float gain = 0.93F + 0.18F * broad + 0.7F * texture + engraving * (0.028F + 0.04F * gleam);
    // A hint of rainbow on the flanks of the highlights.
    const float hue = along * 2.6F + texture * 2;
    const float shimmer = 0.016F * (1 - broad * broad) * std::min({metal.red, metal.green, metal.blue});
    // A metal's colour deepens in its shadows: gold turns to bronze, not to olive.
    const auto channel = [&](float value, float turn) {
        return value * (1 + (gain - 1) * (2.9F - 2.15F * value)) + shimmer * wave(hue + turn);
    };
    const Color tinted{channel(metal.red, 0), channel(metal.green, 0.33F), channel(metal.blue, 0.67F),
                       metal.alpha};
    return mix(tinted, {1, 1, 1, metal.alpha}, saturate(gleam * (0.58F + 2 * texture + 0.14F * engraving)));
}

/// The red, green and blue of a picture on a coarse grid, blurred. Where it is transparent they are the
/// fog's.
std::array<Grid<float>, 3> blurredPlanes(const QImage &picture, QSize cells, const Color &fog)
{
    QImage small = allocated({cells, QImage::Format_RGB32});
    small.fill(fog.withAlpha(1).straight());
    QPainter(&small).drawImage(0, 0, picture.scaled(cells, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    std::array<Grid<float>, 3> planes;
    for (std::size_t channel = 0; channel < planes.size(); ++channel) {
        Grid<float> &plane = planes[channel] = Grid<float>(cells);
        for (int y = 0; y < cells.height(); ++y) {
            for (int x = 0; x < cells.width(); ++x)
                plane.row(y)[x] = float(pixelRow(small, y)[x] >> (16 - 8 * channel) & 0xFF) / 255;
        }
        blur(plane, 3);
    }
    return planes;
}

/// A droplet is a lens: it shows what lies around it small and upside down, with a dark rim and a highlight.
void drawDroplet(QImage &glass, const QImage &behind, QPointF center, QSizeF radii)
{
    const QRect area =
        QRectF(center - QPointF(radii.width(), radii.height()), 2 * radii).toAlignedRect() & glass.rect();
    const auto radius = float(radii.width());
    for (int y = area.top(); y <= area.bottom(); ++y) {
        auto *row = reinterpret_cast<QRgb *>(glass.scanLine(y));
        for (int x = area.left(); x <= area.right(); ++x) {
            const QPointF offset = QPointF(x + 0.5, y + 0.5) - center;
            const auto across = float(offset.x() / radii.width());
            const auto down = float(offset.y() / radii.height());
            const float out = std::sqrt(across * across + down * down);
            const QPoint source = (center - offset * kLensReach).toPoint();
            const Color seen = Color::from(qUnpremultiply(pixelRow(
                behind, std::clamp(source.y(), 0,
                                   behind.height() - 1))[std::clamp(source.x(), 0, behind.width() - 1)]));
            const Color fog = Color::from(qUnpremultiply(row[x]));
            const float gleam =
                smoothStep(0.36F, 0.12F, std::sqrt(square(across + 0.3F) + square(down + 0.4F)))
                + 0.55F * smoothStep(0.3F, 1, down);
            const Color water =
                mix(fog, seen, 0.62F * seen.alpha).lit(1.04F - out * out * (0.3F - 0.3F * down));
            row[x] = mix(fog, mix(water, {1, 1, 1}, 0.85F * gleam), saturate((1 - out) * radius + 0.5F))
                         .withAlpha(fog.alpha)
                         .premultiplied();
        }
    }
}

/// Each plot of the glass has one, so that they stay put when it grows.
void drawDroplets(QImage &glass, const QImage &behind, qreal scale)
{
    const qreal plot = kDropletSpacing * scale;
    for (int row = 0; row * plot < glass.height(); ++row) {
        for (int column = 0; column * plot < glass.width(); ++column) {
            const Random random = Random(11)[row][column];
            const float wetness = saturate(0.6F + 1.2F * noiseAt(Random(12), column / 5.0, row / 7.0));
            const qreal radius = qreal(0.7F + 5.5F * wetness * std::pow(random.unit(0), 6.0F)) * scale;
            drawDroplet(glass, behind,
                        QPointF(column + qreal(random.unit(1)), row + qreal(random.unit(2))) * plot,
                        {radius, radius * qreal(random.between(3, 1, 1.3F))});
        }
    }
}

} // namespace

QImage foilCover(QSize size, qreal scale, const Color &color)
{
    const int width = size.width();
    const auto logical = float(1 / scale);
    const std::array brushing{Octave{QSizeF(70, 1) * scale, 0.035F}, Octave{QSizeF(1, 1) * scale, 0.03F}};
    const NoiseField texture(Random(5), width, brushing);
    std::vector<float> swing(std::size_t(width), 0);
    for (std::size_t x = 0; x < swing.size(); ++x)
        swing[x] = kEngravingHeight * std::sin(2 * kPi * float(x) * logical / kEngravingWavelength);
    const float slant = 1 / (float(width) + 0.6F * float(size.height()));

    return paintedImage(size, QImage::Format_ARGB32_Premultiplied, [&](const QRect &band, const auto &rowOf) {
        NoiseRows grain(texture);
        const Color metal = color;
        for (int y = band.top(); y <= band.bottom(); ++y) {
            const float *grainRow = grain.at(y);
            const float *swings = swing.data();
            const float down = float(y) * logical + 2 * kEngravingHeight;
            QRgb *out = rowOf(y);
            for (int x = 0; x < width; ++x) {
                const float engraving = groove((down + swings[x]) / kEngravingSpacing);
                out[x] = foilColor(metal, (float(x) + 0.6F * float(y)) * slant, grainRow[x], engraving)
                             .premultiplied();
            }
        }
    });
}

QImage fogCover(QSize size, qreal scale, const Color &color)
{
    const NoiseField billows(Random(7), size.width(), fractalOctaves(QSizeF(130, 105) * scale, 6, 0.44F));
    const NoiseField wisps(Random(8), size.width(), fractalOctaves(QSizeF(170, 60) * scale, 4, 0.5F));
    return paintedImage(size, QImage::Format_ARGB32_Premultiplied, [&](const QRect &band, const auto &rowOf) {
        const Color shadow = mix(color.lit(0.86F), {0.42F, 0.5F, 0.64F, color.alpha}, 0.12F);
        const Color sunlit = mix(color, {1, 1, 1, color.alpha}, 0.85F);
        NoiseRows here(billows);
        NoiseRows above(billows);
        NoiseRows veils(wisps);
        for (int y = band.top(); y <= band.bottom(); ++y) {
            const float *density = here.at(y);
            const float *towardsSun = above.at(y - kFogShadowLength * scale);
            const float *veil = veils.at(y);
            QRgb *out = rowOf(y);
            for (int x = 0, width = size.width(); x < width; ++x) {
                const float light =
                    0.5F + 0.45F * density[x] + 0.95F * (density[x] - towardsSun[x]) + 0.2F * veil[x];
                out[x] = mix(shadow, sunlit, smoothStep(-0.25F, 1.2F, light)).premultiplied();
            }
        }
    });
}

QImage mistedGlassCover(qreal scale, const Color &color, const QImage &behind)
{
    const QSize size = behind.size();
    const int width = size.width();
    const qreal cell = std::max(1.0, kBlurCellSize * scale);
    const auto planes =
        blurredPlanes(behind, {qCeil(width / cell), qCeil(size.height() / cell)}, color.lit(0.86F));
    const Magnifier columns = Magnifier::forCells(width, cell);
    std::vector<Octave> octaves = fractalOctaves(QSizeF(150, 90) * scale, 5, 0.52F);
    // Fine condensation.
    octaves.push_back({QSizeF(1, 1) * scale, 0.3F});
    const NoiseField haze(Random(7), width, octaves);

    QImage image =
        paintedImage(size, QImage::Format_ARGB32_Premultiplied, [&](const QRect &band, const auto &rowOf) {
            const Color fog = mix(color, {1, 1, 1, color.alpha}, 0.6F);
            NoiseRows hazeRows(haze);
            std::array<MagnifiedRows, 3> rows{
                {{columns, 0, width}, {columns, 0, width}, {columns, 0, width}}};
            Grid<float> seen({width, 3});
            for (int y = band.top(); y <= band.bottom(); ++y) {
                for (std::size_t channel = 0; channel < rows.size(); ++channel) {
                    const RowBlend blend = rows[channel].at(Magnifier::cellAt(y, cell), planes[channel]);
                    sumRows({&blend, 1}, seen.row(int(channel)), width);
                }
                const float *thickness = hazeRows.at(y);
                const std::array<const float *, 3> rgb{seen.row(0), seen.row(1), seen.row(2)};
                QRgb *out = rowOf(y);
                for (int x = 0; x < width; ++x) {
                    out[x] = mix({rgb[0][x], rgb[1][x], rgb[2][x], fog.alpha}, fog,
                                 saturate(0.57F + 0.11F * thickness[x]))
                                 .premultiplied();
                }
            }
        });
    drawDroplets(image, behind, scale);
    return image;
}

} // namespace Flourish
