#include "raster/FrontKernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/FrontKernels.cpp"
#include <hwy/foreach_target.h>

#include "raster/Vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace Flourish::HWY_NAMESPACE {

void drawUneaten(const FrontRow &row, const QRgb *picture, QRgb *out, int begin, int end)
{
    const BlendedRow distances = blended(row.distances);
    for (int x = begin; x < end; x += kLanes) {
        const Floats ahead = load(distances, x) + load(row.grain + x) - all(row.travelled);
        if (hn::AllTrue(kFloats, ahead <= all(0)))
            continue;
        Channels color = split(load(picture + x));
        if (row.rim && !hn::AllTrue(kFloats, ahead >= all(row.rimWidth))) {
            const Ints index = rounded(saturate(ahead * all(1 / row.rimWidth)) * all(kRimColors - 1));
            const Channels paint = split(hn::GatherIndex(kPixels, row.rim, index));
            // The paint goes only where the picture is.
            color = add(scale(paint, weightOf(alphaOf(color))),
                        scale(color, weightOf(allInts(255) - alphaOf(paint))));
            const Halves full = hn::Set(kHalves, 255);
            color = {hn::Min(color.blueRed, full), hn::Min(color.greenAlpha, full)};
        }
        store(join(over(split(load(out + x)), scale(color, weightOf(saturate(ahead))))), out + x);
    }
}

} // namespace Flourish::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace Flourish {

HWY_EXPORT(drawUneaten);
void drawUneaten(const FrontRow &row, const QRgb *picture, QRgb *out, int begin, int end)
{
    HWY_DYNAMIC_DISPATCH(drawUneaten)(row, picture, out, begin, end);
}

} // namespace Flourish
#endif
