#include "grass/Clouds.h"

#include "raster/Color.h"
#include "raster/Noise.h"
#include "raster/Painting.h"

namespace Flourish {
namespace {

constexpr QSize kSize(1536, 560);
constexpr Color kZenith{0.17F, 0.44F, 0.82F};
constexpr Color kMidSky{0.45F, 0.7F, 0.94F};
constexpr Color kHorizon{0.93F, 0.94F, 0.88F};
constexpr Color kSunlit{1, 0.99F, 0.96F};
constexpr Color kShadow{0.66F, 0.73F, 0.86F};
/// Where the sun's light comes from, in pixels: a cloud is bright where it is thinner that way.
constexpr int kSunX = 9;
constexpr int kSunY = 26;
/// Over this many columns the noise beyond the right edge fades into that at the left, so the picture tiles.
constexpr int kOverlap = 256;

class TilingRows
{
public:
    explicit TilingRows(const NoiseField &field)
        : m_rows(field)
    {
    }

    const float *at(double y)
    {
        const float *noise = m_rows.at(y);
        std::copy_n(noise, m_row.size(), m_row.begin());
        for (std::size_t x = 0; x < kOverlap; ++x) {
            const float share = smoothStep(0, kOverlap, float(x));
            m_row[x] =
                mix(noise[m_row.size() + x], noise[x], share) / std::sqrt(square(share) + square(1 - share));
        }
        return m_row.data();
    }

private:
    NoiseRows m_rows;
    std::array<float, kSize.width()> m_row{};
};

/// Clouds get flatter towards the horizon, as perspective makes them.
double cloudRow(double y)
{
    return y * (1 + 0.9 * y / kSize.height());
}

inline Color skyColor(const Color &clear, float down, float density, float bulk, float towardsSun)
{
    const float cover = smoothStep(0.03F, 0.34F, density) * smoothStep(0.72F, 0.32F, down);
    const float veil = 0.16F * smoothStep(-0.45F, 0.4F, bulk);
    const float shade =
        smoothStep(-0.35F, 0.7F, 0.55F * towardsSun + 0.8F * (towardsSun - bulk) + 0.3F * (bulk - density));
    return mix(mix(clear, kSunlit, veil), mix(mix(kSunlit, kShadow, shade), clear, 0.45F * down * down),
               cover);
}

Surface paintClouds()
{
    const Random random(9);
    const std::vector<Octave> octaves = fractalOctaves({104, 62}, 7, 0.52F);
    const NoiseField detailed(random, kSize.width() + kOverlap, octaves);
    const NoiseField coarse(random, kSize.width() + kOverlap, std::span(octaves).first(3));
    const NoiseField sunward(random, kSize.width() + kOverlap, std::span(octaves).first(3), -kSunX);
    Surface sky;
    sky.reshape(kSize);
    paintArea(sky, sky.rect(), [&](const QRect &band, PixelRows rows) {
        TilingRows densities(detailed);
        TilingRows bulks(coarse);
        TilingRows sunwards(sunward);
        for (int y = band.top(); y <= band.bottom(); ++y) {
            const float down = float(y) / float(kSize.height());
            const Color clear =
                mix(mix(kZenith, kMidSky, saturate(down * 2.2F)), kHorizon, smoothStep(0.22F, 0.8F, down));
            const float *density = densities.at(cloudRow(y));
            const float *bulk = bulks.at(cloudRow(y));
            const float *towardsSun = sunwards.at(cloudRow(y) - kSunY);
            QRgb *out = rows[y];
            for (int x = 0; x < kSize.width(); ++x)
                out[x] = skyColor(clear, down, density[x], bulk[x], towardsSun[x]).straight();
        }
    });
    return sky;
}

} // namespace

const QImage &clouds()
{
    static Surface pixels = paintClouds();
    static const QImage image = imageView(pixels, QImage::Format_RGB32);
    return image;
}

} // namespace Flourish
