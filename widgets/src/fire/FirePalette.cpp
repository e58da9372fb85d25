#include "fire/FirePalette.h"

#include <array>

namespace Flourish {
namespace {

Color classicColor(float light)
{
    constexpr std::array<Color, 9> kColdToHot{{{0, 0, 0.3F}, {0.1F, 0.05F, 0.55F}, {0.9F, 0.02F, 0.1F}, {1, 0.04F, 0},
                                               {1, 0.2F, 0}, {1, 0.42F, 0}, {1, 0.64F, 0}, {1, 0.88F, 0.12F},
                                               {1, 1, 0.93F}}};
    const float position = light * float(kColdToHot.size() - 1);
    const std::size_t index = std::min(std::size_t(position), kColdToHot.size() - 2);
    return mix(kColdToHot[index], kColdToHot[index + 1], position - float(index)).withAlpha(light);
}

} // namespace

Color FireColors::at(float light) const
{
    if (classic)
        return classicColor(light);
    const Color body = mix(tip, flame, smoothStep(0.05F, 0.72F, light));
    // As in a photograph, the strong channels burn out first: orange goes to white by way of yellow.
    const float heat = saturate((light - 0.55F) / 0.45F);
    const auto burnOut = [heat](float from, float to) { return mix(from, to, std::pow(heat, mix(2.6F, 0.6F, from))); };
    const Color color{burnOut(body.red, core.red), burnOut(body.green, core.green), burnOut(body.blue, core.blue),
                      mix(body.alpha, core.alpha, heat)};
    const float opacity = 1 - square(1 - saturate(light / 0.62F));
    return color.withAlpha(color.alpha * opacity * mix(0.55F, 1, smoothStep(0, 0.4F, light)));
}

} // namespace Flourish
