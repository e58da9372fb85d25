#include "scratch/CoverArt.h"

#include "raster/Blur.h"
#include "raster/Noise.h"
#include "raster/Painting.h"
#include "raster/Surface.h"

#include <QPainter>
#include <QLinearGradient>
#include <QtMath>

namespace Flourish {
namespace {

/// Lengths are in logical pixels.
constexpr float kEngravingSpacing = 9;
constexpr float kEngravingWavelength = 110;
constexpr float kEngravingHeight = 15;
constexpr qreal kBlurCellSize = 9;
constexpr qreal kAreaPerDroplet = 260;
constexpr qreal kDropletTileSize = 512;

/// Close to the sine of whole turns, for turns above −8. Unlike std::sin it vectorises.
constexpr float wave(float turns)
{
    const float t = turns - float(int(turns + 8.5F) - 8);
    return t * (8 - 16 * (t < 0 ? -t : t));
}

/// How a fine line catches the light: bright on one flank and dark on the other. `lines` is positive.
constexpr float groove(float lines)
{
    const float t = (lines - float(int(lines)) - 0.5F) * 5;
    return t * square(saturate(1 - t * t)) * 3.5F;
}

/// `along` runs from 0 to 1 across the card, at a slant.
inline Color foilColor(const Color &metal, float along, float texture, float engraving)
{
    const float broad = wave(along * 1.55F - 0.27F);
    const float gleam = square(square(saturate(broad))) + 0.5F * square(square(saturate(wave(along * 3.7F + 0.32F))));
    const float gain = 0.94F + 0.14F * broad + texture + engraving * (0.05F + 0.04F * gleam);
    // A hint of rainbow on the flanks of the highlights.
    const float hue = along * 2.6F + texture * 2;
    const float shimmer = 0.016F * (1 - broad * broad) * std::min({metal.red, metal.green, metal.blue});
    // A metal's colour deepens in its shadows: gold turns to bronze, not to olive.
    const auto channel = [&](float value, float turn) {
        return value * (1 + (gain - 1) * (2.6F - 2 * value)) + shimmer * wave(hue + turn);
    };
    const Color tinted{channel(metal.red, 0), channel(metal.green, 0.33F), channel(metal.blue, 0.67F), metal.alpha};
    return mix(tinted, {1, 1, 1, metal.alpha}, saturate(gleam * (0.36F + 2 * texture + 0.12F * engraving)));
}

/// The red, green and blue of a picture on a coarse grid, blurred. Where it is transparent they are the fog's.
std::array<Grid<float>, 3> blurredPlanes(const QImage &picture, QSize cells, const Color &fog)
{
    QImage small(cells, QImage::Format_RGB32);
    small.fill(fog.withAlpha(1).straight());
    if (!picture.isNull())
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

/// Condensation: each droplet is dark at the top, gathers light at the bottom, and has a highlight.
QImage dropletTile(qreal scale)
{
    const int side = qCeil(kDropletTileSize * scale);
    QImage tile(side, side, QImage::Format_ARGB32_Premultiplied);
    tile.fill(0);
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.scale(scale, scale);
    QLinearGradient lens(0.35, 0, 0.65, 1);
    lens.setCoordinateMode(QGradient::ObjectMode);
    lens.setStops({{0, QColor(10, 20, 30, 120)}, {0.5, QColor(20, 30, 40, 30)}, {1, QColor(255, 255, 255, 150)}});
    const Random random(11);
    for (int i = 0; i < int(kDropletTileSize * kDropletTileSize / kAreaPerDroplet); ++i) {
        const auto radius = qreal(0.7F + 3.4F * std::pow(random[i].unit(0), 7.0F));
        const auto place = [&](int axis) { return 6 + qreal(random[i].unit(axis)) * (kDropletTileSize - 12); };
        const QPointF center(place(1), place(2));
        painter.setBrush(lens);
        painter.drawEllipse(center, radius, radius * 1.12);
        painter.setBrush(QColor(255, 255, 255, 190));
        painter.drawEllipse(center - QPointF(0.3, 0.42) * radius, radius * 0.22, radius * 0.22);
    }
    return tile;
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
                const float engraving = groove((down + swings[x]) / kEngravingSpacing) + groove((down - swings[x]) / kEngravingSpacing);
                out[x] = foilColor(metal, (float(x) + 0.6F * float(y)) * slant, grainRow[x], engraving).premultiplied();
            }
        }
    });
}

QImage mistCover(QSize size, qreal scale, const Color &color, const QImage &behind)
{
    const int width = size.width();
    const qreal cell = std::max(1.0, kBlurCellSize * scale);
    const auto planes = blurredPlanes(behind, {qCeil(width / cell), qCeil(size.height() / cell)}, color.lit(0.86F));
    const Magnifier columns = Magnifier::forCells(width, cell);
    std::vector<Octave> octaves = fractalOctaves(QSizeF(150, 90) * scale, 5, 0.52F);
    // Behind glass the haze is fine condensation; in the open it is billows.
    octaves.push_back({QSizeF(1, 1) * scale, behind.isNull() ? 0.02F : 0.3F});
    const NoiseField haze(Random(7), width, octaves);
    const float density = behind.isNull() ? 0.5F : 0.52F;
    const float variation = behind.isNull() ? 0.6F : 0.11F;

    QImage image = paintedImage(size, QImage::Format_ARGB32_Premultiplied, [&](const QRect &band, const auto &rowOf) {
        const Color fog = mix(color, {1, 1, 1, color.alpha}, 0.6F);
        NoiseRows hazeRows(haze);
        std::array<MagnifiedRows, 3> rows{{{columns, 0, width}, {columns, 0, width}, {columns, 0, width}}};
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
                out[x] = mix({rgb[0][x], rgb[1][x], rgb[2][x], fog.alpha}, fog, saturate(density + variation * thickness[x]))
                             .premultiplied();
            }
        }
    });
    if (!behind.isNull()) {
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        painter.fillRect(image.rect(), dropletTile(scale));
    }
    return image;
}

} // namespace Flourish
