#include "raster/Blur.h"

#include "raster/RasterKernels.h"

namespace Flourish {

void blur(Grid<float> &grid, int passes)
{
    constexpr std::array kWeights{0.3F, 0.4F, 0.3F};
    const int last = grid.height() - 1;
    Grid<float> across(grid.size());
    for (int pass = 0; pass < passes; ++pass) {
        for (int y = 0; y <= last; ++y) {
            grid.extendRow(y);
            const RowBlend neighbors{{grid.row(y) - 1, grid.row(y), grid.row(y) + 1}, kWeights};
            sumRows({&neighbors, 1}, across.row(y), grid.width());
        }
        for (int y = 0; y <= last; ++y) {
            const RowBlend neighbors{
                {across.row(std::max(y - 1, 0)), across.row(y), across.row(std::min(y + 1, last))}, kWeights};
            sumRows({&neighbors, 1}, grid.row(y), grid.width());
            grid.extendRow(y);
        }
    }
}

} // namespace Flourish
