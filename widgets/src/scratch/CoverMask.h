#pragma once

#include "raster/Grid.h"
#include "scratch/ScratchKernels.h"

#include <QLineF>
#include <QRegion>

#include <utility>

namespace Flourish {

using MaskGrid = Grid<std::uint8_t>;

/// A round-capped stroke, in frame pixels.
struct Brush
{
    QLineF path;
    qreal radius;
    qreal feather;
    Ink ink;
};

/// How much of the cover is left at each point.
///
/// It is kept twice. The record holds the whole card, at the finest resolution at which it was
/// scratched, and resizing never touches it. The view matches the frame pixel for pixel, and is what
/// gets drawn and counted.
class CoverMask
{
public:
    CoverMask();

    void setGeometry(const QRect &card, QSize frameSize);
    /// `alpha` is the cover's, of the frame's size. Only what is `reachable` counts, unless nothing is.
    void setWeights(MaskGrid alpha, const QRegion &reachable);
    bool hasWeights() const { return !m_weights.isEmpty(); }
    bool hasWeightsFor(const QRegion &reachable) const { return hasWeights() && reachable == m_reachable; }
    /// Only `target` counts towards clearedShare(), unless none of the cover that counts lies there.
    void setTarget(const QRect &target);

    void press(const Brush &brush);
    void fill(std::uint8_t level);
    void raise(int levels);

    const MaskGrid &record() const { return m_record; }
    /// After these two, setGeometry() and setWeights() have to follow.
    void setRecord(MaskGrid record);
    void discardView();

    const QRect &card() const { return m_card; }
    const MaskGrid &view() const { return m_view; }
    double clearedShare() const;
    /// Whether there is a cover, and all of it that is in view has gone.
    bool isCleared() const { return m_whole.total > 0 && m_whole.left == 0; }

    bool hasCover() const { return m_whole.left > 0; }

    void damageAll() { m_damage = m_view.rect(); }
    QRegion takeDamage() { return std::exchange(m_damage, {}); }

private:
    /// Sums of the cover's alpha × the mask within an area.
    struct Tally
    {
        QRect area;
        qint64 total = 0;
        qint64 left = 0;
    };

    void refineRecord();
    void recount(Tally &tally) const;
    qint64 weigh(const QRect &area) const;
    template<class Change>
    void change(const QRect &area, const Change &apply);

    QRect m_card;
    MaskGrid m_record;
    MaskGrid m_view;
    MaskGrid m_weights;
    QRegion m_reachable;
    Tally m_whole;
    Tally m_target;
    QRect m_scratched; ///< outside this the view is all cover
    QRegion m_damage;
};

} // namespace Flourish
