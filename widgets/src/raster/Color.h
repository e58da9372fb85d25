#pragma once

#include "raster/Math.h"

#include <QColor>

namespace Flourish {

/// A colour to compute with. Channels run from 0 to 1 and are not premultiplied.
struct Color
{
    float red = 0;
    float green = 0;
    float blue = 0;
    float alpha = 1;

    static Color from(const QColor &color)
    {
        return {color.redF(), color.greenF(), color.blueF(), color.alphaF()};
    }

    static constexpr Color from(QRgb straight)
    {
        return {float(qRed(straight)) / 255, float(qGreen(straight)) / 255, float(qBlue(straight)) / 255,
                float(qAlpha(straight)) / 255};
    }

    bool operator==(const Color &) const = default;

    constexpr Color lit(float gain) const { return {red * gain, green * gain, blue * gain, alpha}; }
    constexpr Color withAlpha(float value) const { return {red, green, blue, value}; }

    constexpr QRgb straight() const { return packed(255); }
    constexpr QRgb premultiplied() const { return packed(255 * saturate(alpha)); }

private:
    constexpr QRgb packed(float full) const
    {
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative, and this form vectorises
        const auto level = [](float value, float top) { return QRgb(int(saturate(value) * top + 0.5F)); };
        return level(alpha, 255) << 24 | level(red, full) << 16 | level(green, full) << 8 | level(blue, full);
    }
};

constexpr Color mix(const Color &from, const Color &to, float share)
{
    return {mix(from.red, to.red, share), mix(from.green, to.green, share), mix(from.blue, to.blue, share),
            mix(from.alpha, to.alpha, share)};
}

} // namespace Flourish
