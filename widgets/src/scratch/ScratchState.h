#pragma once

#include "raster/Grid.h"

#include <QByteArray>

#include <cstdint>
#include <optional>

namespace Flourish {

/// The largest mask that is kept, and so the largest that saved data may claim.
inline constexpr int kMostRecordSide = 16384;
inline constexpr int kMostRecordCells = 1 << 26;

/// The numbers are part of the saved format.
enum class RevealPhase : std::uint8_t {
    Covered = 0,
    Fading = 1,
    Revealed = 2,
};

struct RevealState
{
    RevealPhase phase = RevealPhase::Covered;
    double fade = 0; ///< 0 to 1, while fading
    bool thresholdReached = false;
    /// From a reveal until the cover is back. Meanwhile the prize is within reach, and is not won again.
    bool isOpen = false;
    /// The cleared share at the last change of the cover. It stands in while there is no view to count.
    double cleared = 0;
};

struct ScratchState
{
    RevealState reveal;
    Grid<std::uint8_t> mask;
};

/// The format is described in docs/scratch-reveal.md. Users store it, so every version stays readable.
QByteArray encodeState(const RevealState &reveal, const Grid<std::uint8_t> &mask);
std::optional<ScratchState> decodeState(const QByteArray &data);

} // namespace Flourish
