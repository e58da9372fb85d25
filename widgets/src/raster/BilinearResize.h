#pragma once

#include "raster/Bands.h"
#include "raster/Grid.h"

#include <QRectF>

#include <cmath>
#include <type_traits>
#include <vector>

namespace Flourish {

/// A new grid of `size` that shows the part `window` of `source`, interpolated bilinearly.
/// Beyond the source, its edge repeats.
template<class T>
Grid<T> resizedBilinearly(const Grid<T> &source, const QRectF &window, QSize size)
{
    Grid<T> result(size);
    // One value, as in a mask that was never scratched, has nothing to interpolate.
    if (source.size() == QSize(1, 1))
        result.fill(result.rect(), *source.row(0));
    if (source.width() * source.height() <= 1 || size.isEmpty())
        return result;

    struct Tap
    {
        int index;
        float share; ///< of the value after `index`
    };
    const auto tapAt = [](double position, int count) {
        const double inside = std::clamp(position - 0.5, 0.0, count - 1.0);
        return Tap{int(inside), float(inside - int(inside))};
    };
    std::vector<Tap> columns;
    columns.reserve(std::size_t(size.width()));
    for (int x = 0; x < size.width(); ++x)
        columns.push_back(tapAt(window.left() + (x + 0.5) * window.width() / size.width(), source.width()));

    constexpr float rounding = std::is_integral_v<T> ? 0.5F : 0;
    forEachBand(result.rect(), [&](const QRect &band) {
        const RowBuffer<float> blended(source.width() + 1);
        for (int y = band.top(); y <= band.bottom(); ++y) {
            const Tap tap =
                tapAt(window.top() + (y + 0.5) * window.height() / size.height(), source.height());
            const T *upper = source.row(tap.index);
            const T *lower = source.row(tap.index + 1);
            for (int x = columns.front().index, last = columns.back().index + 1; x <= last; ++x)
                blended[x] = float(upper[x]) + (float(lower[x]) - float(upper[x])) * tap.share + rounding;
            T *out = result.row(y);
            for (const auto &[index, share] : columns)
                *out++ = T(blended[index] + (blended[index + 1] - blended[index]) * share);
        }
    });
    return result;
}

} // namespace Flourish
