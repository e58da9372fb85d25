#include "ripple/RippleModel.h"

#include "raster/Math.h"
#include "raster/Stamp.h"

#include <QtMath>

#include <limits>
#include <utility>

namespace Flourish {
namespace {

/// Cells that a wave may move in a step. The scheme blows up at 0.86, sooner with damping at the edges.
constexpr double kMostTravel = 0.72;

/// Waves lose e to this power over fadeDuration, apart from spreading out.
constexpr double kDamping = 1.6;
/// Cells² of diffusion over fadeDuration.
constexpr double kViscosity = 0.5;
constexpr double kMostViscosity = 0.03; // cells² a step
/// From this share of fadeDuration on, what is left is eased down to nothing.
constexpr float kFinalFadeStart = 0.68F;
/// The share of a wave that the edges take over all its bounces, and at most in one.
constexpr double kTotalEdgeLoss = 0.6;
constexpr double kMostEdgeLoss = 0.18;

/// Rain knocks waves down, which keeps single rings apart in a downpour. At this many drops a second on
/// a million square pixels, waves lose a further factor of e a second and the drops are a third lighter.
constexpr double kSteadyRain = 55;
constexpr double kSteadyRainArea = 1e6; // logical pixels²
/// Raindrops get lighter with the fourth root of 1 + this × the rain, in units of kSteadyRain.
constexpr double kRainLightening = 4;
/// The strength of raindrops, as shares of a click's. Most are near the lightest.
constexpr float kLightestRaindrop = 0.45F;
constexpr float kHeaviestRaindrop = 1.1F;
/// The time from one raindrop to the next, as shares of the average.
constexpr float kShortestRainGap = 0.1F;
constexpr float kLongestRainGap = 1.9F;

/// A wave of k radians a cell lags on the grid by k² (1 − travel²) over this.
constexpr double kLagDivisor = 12;

constexpr float kLeastRadius = 4; // cells
/// The distance between the first rings, in radii of the drop, and how much that grows up to the last.
constexpr float kWavelength = 1.25F;
constexpr float kLastWavelength = 1.35F;
/// A splash sends out this many rings after the first, at most this strong.
constexpr float kBobs = 4;
constexpr float kBobStrength = 0.7F;
/// From this share of fadeDuration on, splashes get weaker.
constexpr float kSplashFadeStart = 0.2F;
/// The easing out of the bobs begins before the splash does, by this share of its duration.
constexpr float kBobHeadStart = 1.0F / 3;
/// The depth of a wake's groove and of its splashes, as shares of a drop's.
constexpr float kWakeDepth = 0.45F;
constexpr float kDentsPerRadius = 4;
constexpr float kWavelengthsPerWakeSplash = 2;
constexpr std::size_t kMostSplashes = 600;

} // namespace

void RippleModel::setPool(QSizeF size, qreal cellSize)
{
    const QSize cells(qCeil(size.width() / cellSize), qCeil(size.height() / cellSize));
    if (cells != m_field.after().size() || cellSize != m_cellSize)
        m_field.resize(cells, m_cellSize / cellSize);
    m_size = size;
    m_cellSize = cellSize;
}

void RippleModel::restart(Random random)
{
    calm();
    m_random = random;
    m_randomDrops = 0;
    m_dropsUntilRain = 0;
    m_wakeTravel = 0;
    m_steps = {};
}

void RippleModel::calm()
{
    m_changed = m_changed || !m_field.isCalm();
    m_field.flatten();
    m_splashes.clear();
}

void RippleModel::advance(double milliseconds)
{
    // On a grid, rings lag: the more so the finer they are and the shorter the steps.
    const double wanted = m_settings.waveSpeed / m_cellSize / 1000;
    const float waveNumber = 2 * kPi / (kWavelength * splashOf({}, m_settings.drop).radius);
    const double lag = double(square(waveNumber))
                       * (1 - std::pow(std::min(wanted * FixedSteps::kStep, kMostTravel), 2)) / kLagDivisor;
    const double cellsPerMillisecond = wanted * (1 + lag);
    const double length = std::min(FixedSteps::kStep, kMostTravel / cellsPerMillisecond);
    m_changed = m_changed || (milliseconds > 0 && !m_field.isCalm());
    m_steps.advance(
        milliseconds, [&] { step(length, float(length * cellsPerMillisecond)); }, length);
}

void RippleModel::step(double milliseconds, float travel)
{
    rain(milliseconds);
    if (m_field.isCalm() && m_splashes.empty())
        return;
    const double share = milliseconds / m_settings.fadeDuration;
    const auto remaining = [](double faded) { return smoothStep(1, kFinalFadeStart, float(faded)); };
    const float before = remaining(std::exchange(m_faded, m_faded + share));
    if (remaining(m_faded) <= 0) {
        calm();
        return;
    }

    // However often waves bounce during the fade, the edges take about the same share of them in all.
    const double bounces =
        m_settings.waveSpeed * m_settings.fadeDuration / 1000 * (1 / m_size.width() + 1 / m_size.height());
    m_field.step({.travel = travel,
                  .keep = float(std::exp(-kDamping * share - std::sqrt(downpour()) * milliseconds / 1000))
                          * remaining(m_faded) / before,
                  .viscosity = float(std::min(kViscosity * share, kMostViscosity))},
                 float(std::min(kMostEdgeLoss, kTotalEdgeLoss / bounces)));
    stepSplashes(travel);
    m_wakeTravel += travel;
}

void RippleModel::stepSplashes(float travel)
{
    const float end = 2 * kPi * kBobs;
    const float remaining = smoothStep(1, kSplashFadeStart, float(m_faded));
    for (Splash &splash : m_splashes) {
        // The inner rings are further apart, as on real water.
        const float turn =
            2 * kPi * travel / (kWavelength * splash.radius * mix(1, kLastWavelength, splash.phase / end));
        splash.phase += turn;
        const float bob =
            std::cos(splash.phase) * turn * smoothStep(end, -end * kBobHeadStart, splash.phase) * remaining;
        m_field.press(splash.position / m_cellSize, splash.radius, splash.depth * bob * kBobStrength, false);
    }
    std::erase_if(m_splashes, [end](const Splash &splash) { return splash.phase >= end; });
}

void RippleModel::rain(double milliseconds)
{
    if (m_settings.rainRate <= 0)
        return;
    m_dropsUntilRain -= milliseconds * m_settings.rainRate / 1000;
    while (m_dropsUntilRain <= 0) {
        const Random random = m_random[m_randomDrops++];
        const float weight = mix(kLightestRaindrop, kHeaviestRaindrop, square(random.unit(2)))
                             / float(std::pow(1 + kRainLightening * downpour(), 0.25));
        addDrop(randomPosition(random), {m_settings.drop.radius, m_settings.drop.strength * weight});
        m_dropsUntilRain += double(random.between(3, kShortestRainGap, kLongestRainGap));
    }
}

double RippleModel::downpour() const
{
    return m_settings.rainRate * kSteadyRainArea / (m_size.width() * m_size.height()) / kSteadyRain;
}

QPointF RippleModel::randomPosition(Random random) const
{
    return {qreal(random.unit(0)) * m_size.width(), qreal(random.unit(1)) * m_size.height()};
}

void RippleModel::addRandomDrop()
{
    addDrop(randomPosition(m_random[m_randomDrops++]), m_settings.drop);
}

RippleModel::Splash RippleModel::splashOf(QPointF position, Drop drop) const
{
    // A drop finer than the grid is drawn wider and fainter.
    const float cells = drop.radius / float(m_cellSize);
    const float radius = std::max(cells, kLeastRadius);
    return {position, radius, drop.strength * std::sqrt(radius * cells)};
}

void RippleModel::start(const Splash &splash)
{
    m_splashes.push_back(splash);
    if (m_splashes.size() > kMostSplashes)
        m_splashes.erase(m_splashes.begin());
    m_faded = 0;
    m_changed = true;
}

void RippleModel::addDrop(QPointF position, Drop drop)
{
    // Beyond any widget. Nearer ones are kept: a layout may be about to make room for them.
    constexpr qreal kFar = 1e8;
    if (drop.strength <= 0 || position.manhattanLength() > kFar)
        return;
    const Splash splash = splashOf(position, drop);
    m_field.press(position / m_cellSize, splash.radius, splash.depth, true);
    start(splash);
}

void RippleModel::addWake(const QLineF &path, Drop drop)
{
    const std::optional<QLineF> inside = clipped(path, QRectF(QPointF(), m_size));
    if (!inside || inside->isNull() || drop.strength <= 0)
        return;
    // Dents in proportion to the distance, so that it does not matter how the path was cut into moves.
    Splash splash = splashOf(inside->p2(), drop);
    const auto radii = float(inside->length() / m_cellSize) / splash.radius;
    const int dents = qCeil(radii * kDentsPerRadius);
    for (int i = 0; i < dents; ++i) {
        m_field.press(inside->pointAt((i + 0.5) / dents) / m_cellSize, splash.radius,
                      kWakeDepth * splash.depth * radii / float(dents), true);
    }
    m_faded = 0;
    m_changed = true;

    // A pointer slower than the waves only pushes a dimple along, so it also splashes now and then.
    if (m_wakeTravel >= kWavelengthsPerWakeSplash * kWavelength * splash.radius) {
        m_wakeTravel = 0;
        splash.depth *= kWakeDepth;
        start(splash);
    }
}

double RippleModel::restingTime() const
{
    if (!m_field.isCalm() || !m_splashes.empty())
        return 0;
    return m_settings.rainRate > 0 ? m_dropsUntilRain / m_settings.rainRate * 1000
                                   : std::numeric_limits<double>::infinity();
}

std::vector<QRect> RippleModel::takeChangedCells()
{
    return std::exchange(m_changed, false) ? m_field.takeVisitedCells() : std::vector<QRect>();
}

} // namespace Flourish
