#include "fire/FirePalette.h"

#include <array>

namespace Flourish {
namespace {

/// Orange and yellow that are not opaque look muddy on a dark background.
constexpr float kClassicOpaqueFrom = 0.7F;

Color classicColor(float light)
{
    constexpr std::array<Color, 9> kColdToHot{{{0, 0, 0.25F},
                                               {0.12F, 0.03F, 0.4F},
                                               {0.95F, 0.03F, 0.04F},
                                               {1, 0.06F, 0},
                                               {1, 0.16F, 0},
                                               {1, 0.3F, 0},
                                               {1, 0.48F, 0},
                                               {1, 0.76F, 0.06F},
                                               {1, 1, 0.9F}}};
    const float position = light * float(kColdToHot.size() - 1);
    const std::size_t index = std::min(std::size_t(position), kColdToHot.size() - 2);
    return mix(kColdToHot[index], kColdToHot[index + 1], position - float(index))
        .withAlpha(saturate(light / kClassicOpaqueFrom));
}

} // namespace

Color FireColors::at(float light) const
{
    if (classic)
        return classicColor(light);
    // The faint glow takes some of the flames' color: red alone would look pink on a light background.
    const Color body = mix(tip, flame, smoothStep(0.14F, 0.74F, light) + 0.28F * smoothStep(0.26F, 0, light));
    // As in a photograph, the strong channels burn out first: orange goes to white by way of yellow.
    const float heat = saturate((light - 0.55F) / 0.45F);
    const auto burnOut = [heat](float from, float to) {
        return mix(from, to, std::pow(heat, mix(2.6F, 0.6F, from)));
    };
    const Color color{burnOut(body.red, core.red), burnOut(body.green, core.green),
                      burnOut(body.blue, core.blue), mix(body.alpha, core.alpha, heat)};
    const float opacity =
        (1 - square(1 - saturate(light / 0.56F))) * mix(0.55F, 1, smoothStep(0, 0.35F, light));
    return color.withAlpha(color.alpha * opacity);
}

} // namespace Flourish
