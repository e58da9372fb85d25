#pragma once

#include "core/FixedSteps.h"
#include "raster/Random.h"
#include "ripple/WaveField.h"

#include <QLineF>

#include <vector>

namespace Flourish {

struct Drop
{
    float radius = 0; ///< logical pixels
    float strength = 0;
};

struct RippleSettings
{
    Drop drop;
    double waveSpeed = 0;    ///< logical pixels a second
    double fadeDuration = 0; ///< ms
    double rainRate = 0;     ///< drops a second
};

/// The water and what falls into it. Positions are logical pixels.
class RippleModel
{
public:
    void setPool(QSizeF size, qreal cellSize);
    void configure(const RippleSettings &settings) { m_settings = settings; }
    void restart(Random random);
    void advance(double milliseconds);
    void calm();

    void addDrop(QPointF position, Drop drop);
    void addRandomDrop();
    void addWake(const QLineF &path, Drop drop);

    double restingTime() const;
    /// Cells that may look different since the last call.
    std::vector<QRect> takeChangedCells();
    const WaveField &field() const { return m_field; }
    float blend() const { return m_steps.blend(); }

private:
    /// Water bobs up and down where a drop fell, and each bob sends out one more ring.
    struct Splash
    {
        QPointF position;
        float radius; ///< cells
        float depth;
        float phase = 0;
    };

    Splash splashOf(QPointF position, Drop drop) const;
    void start(const Splash &splash);
    void step(double milliseconds, float travel);
    void stepSplashes(float travel);
    void rain(double milliseconds);
    double downpour() const;
    QPointF randomPosition(Random random) const;

    RippleSettings m_settings;
    QSizeF m_size;
    qreal m_cellSize = 1;
    WaveField m_field;
    FixedSteps m_steps;
    std::vector<Splash> m_splashes;
    Random m_random;
    std::int64_t m_randomDrops = 0;
    double m_dropsUntilRain = 0; ///< time until the next raindrop, in average intervals
    double m_faded = 0;          ///< the share of fadeDuration since the water was last touched
    float m_wakeTravel = 0;      ///< cells that waves have moved since a wake last splashed
    bool m_changed = false;
};

} // namespace Flourish
