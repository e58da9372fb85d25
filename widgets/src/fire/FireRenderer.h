#pragma once

#include "fire/FireModel.h"
#include "fire/FirePalette.h"
#include "raster/DotLayer.h"
#include "raster/SplineUpscaler.h"

namespace Flourish {

/// Turns heat into light on the grid, enlarges that, and only then looks up colours, which keeps the
/// outlines sharp.
class FireRenderer
{
public:
    void prepare(const Canvas &canvas, const FireGrid &grid, const FireColors &colors);

    /// Outside this there is only background.
    QRect litArea(const FireModel &model) const;
    /// `drawFuel` is called for each band, after its flames and before its sparks.
    void render(const FireModel &model, Surface &frame, std::span<const QRect> areas,
                const std::function<void(const QRect &)> &drawFuel);

private:
    void updateGlow(const FireModel &model);
    void updateSparks(const FireModel &model);
    void renderFlames(const FireModel &model, Surface &frame, const QRect &band) const;

    Canvas m_canvas;
    FireGrid m_grid;
    FireColors m_colors;
    std::array<QRgb, kPaletteSize> m_palette{};
    /// Within large cells light changes so gently that every second pixel can be the mean of its neighbours.
    int m_lookupStep = 1;
    SplineUpscaler m_cellsToLookups;

    Grid<float> m_glow;
    SplineUpscaler m_glowToCells;

    std::vector<Dot> m_sparkDots;
    DotLayer m_sparks;
};

} // namespace Flourish
