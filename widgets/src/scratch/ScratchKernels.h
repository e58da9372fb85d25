#pragma once

#include <QRgb>

#include <cstdint>

// A mask holds how much of the cover is left: 0 is none and 255 is all.
namespace Flourish {

enum class Ink { Clear, Cover };

/// A stroke has its full effect up to the distance `inner`, and none from `outer`.
struct BrushEdge
{
    float inner;
    float outer;
    Ink ink;
};

/// A mask only ever takes the stronger of old and new, so overlapping strokes leave no beads.
void pressBrush(const float *distances, const BrushEdge &edge, std::uint8_t *mask, int count);

void raiseMask(std::uint8_t *mask, int levels, int count);

/// The sum of mask × weight over exactly `count` values, of which there are at most 32768.
std::uint32_t weighMask(const std::uint8_t *mask, const std::uint8_t *weights, int count);

struct CoverFinish
{
    float opacity;
    bool hasLip; ///< whether scratched edges curl up into the light and cast a shadow
};

/// Draws what is left of the cover over `under`, or over nothing if that is null.
void composeCover(const QRgb *cover, const std::uint8_t *mask, CoverFinish finish, const QRgb *under,
                  QRgb *out, int count);

} // namespace Flourish
