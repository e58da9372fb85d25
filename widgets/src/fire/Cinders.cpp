#include "fire/Cinders.h"

#include "raster/Noise.h"

namespace Flourish {
namespace {

constexpr float kAshShare = 0.12F;
constexpr Color kAsh{0.16F, 0.13F, 0.12F, 0.7F};
/// In logical pixels.
constexpr float kSmallestRadius = 0.55F;
constexpr float kLargestRadius = 1.15F;
/// How far they wander to the sides, as a share of their rise, and how often they turn.
constexpr float kSway = 0.3F;
constexpr double kTurnsPerLife = 3;
/// A glowing one draws a streak of this many dots, which lie this many of its radii apart. Ash is a crooked
/// flake of fewer.
constexpr int kStreakDots = 10;
constexpr int kFlakeDots = 3;
constexpr float kStreakStep = 1.1F;
/// Where on the palette they start and end.
constexpr float kHottest = 0.9F;
constexpr float kColdest = 0.25F;

} // namespace

void Cinders::add(QPointF from, float time, float reach, float scale, Random random)
{
    m_cinders.push_back({.x = float(from.x()),
                         .y = float(from.y()),
                         .start = time,
                         .life = kLongestLife * random.between(0, 0.5F, 1),
                         .rise = reach * random.between(1, 0.35F, 1),
                         .drift = random.signedUnit(2) * kSway,
                         .radius = scale * mix(kSmallestRadius, kLargestRadius, square(random.unit(3))),
                         .isAsh = random.unit(4) < kAshShare,
                         .random = random[5]});
}

void Cinders::moveTo(float time, float wind, const FireColors &colors, int frameHeight)
{
    m_dots.clear();
    for (const Cinder &cinder : m_cinders) {
        const float age = (time - cinder.start) / cinder.life;
        if (age <= 0 || age >= 1)
            continue;
        const Color color = cinder.isAsh ? kAsh : colors.at(mix(kHottest, kColdest, age));
        const int dots = cinder.isAsh ? kFlakeDots : kStreakDots;
        for (int i = dots - 1; i >= 0; --i) {
            const float then = std::max(age - float(i) * kStreakStep * cinder.radius / cinder.rise, 0.0F);
            const float risen = cinder.rise * then * mix(1.3F, 1, then);
            const float sideways =
                cinder.drift + wind + 2 * kSway * noiseAt(cinder.random, double(then) * kTurnsPerLife);
            const float opacity = smoothStep(1, 0.6F, age) * (1 - float(i) / float(dots));
            const float crook =
                cinder.isAsh ? 2 * cinder.radius * noiseAt(cinder.random[i], double(age) * kTurnsPerLife) : 0;
            m_dots.push_back({cinder.x + risen * sideways + crook, cinder.y - risen, cinder.radius,
                              color.withAlpha(color.alpha * opacity).straight()});
        }
    }
    m_layer.setDots(m_dots, frameHeight);
}

} // namespace Flourish
