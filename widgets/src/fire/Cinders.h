#pragma once

#include "fire/FirePalette.h"
#include "raster/DotLayer.h"
#include "raster/Random.h"

namespace Flourish {

/// Glowing bits and ash that fly up from burning paper. Where each is follows from the time alone. Lengths
/// are frame pixels, and times are milliseconds.
class Cinders
{
public:
    static constexpr float kLongestLife = 620;

    /// One leaves `from` at `time`, and gets up to `reach` far.
    void add(QPointF from, float time, float reach, float scale, Random random);
    /// Precedes draw().
    void moveTo(float time, float wind, const FireColors &colors, int frameHeight);
    void draw(Surface &frame, const QRect &band) const { m_layer.draw(frame, band); }

private:
    struct Cinder
    {
        float x, y;
        float start;
        float life;
        float rise;
        float drift;
        float radius;
        bool isAsh;
        Random random;
    };

    std::vector<Cinder> m_cinders;
    std::vector<Dot> m_dots;
    DotLayer m_layer;
};

} // namespace Flourish
