#include "scratch/CoverMask.h"

#include "raster/BilinearResize.h"
#include "raster/Stamp.h"
#include "scratch/ScratchState.h"

#include <vector>

namespace Flourish {
namespace {

/// A card that is mostly cropped from view is recorded with at most this many cells per frame pixel.
constexpr double kMostCellsPerPixel = 4;
/// More separate areas than this are repainted as one.
constexpr int kMostDamageRects = 32;

double areaOf(QSize size)
{
    return double(size.width()) * size.height();
}

Stamp stampOf(const Brush &brush, QPointF origin, QSizeF cellSize)
{
    // A hard edge is still a cell wide, which is its antialiasing.
    const qreal feather = std::max({brush.feather, cellSize.width(), cellSize.height()});
    return {brush.path.translated(-origin), brush.radius + feather / 2, cellSize};
}

void pressOn(MaskGrid &mask, const Stamp &stamp, const Brush &brush)
{
    const QRect cells = stamp.cellsIn(mask.rect());
    const BrushEdge edge{float(2 * brush.radius - stamp.reach), float(stamp.reach), brush.ink};
    forEachBand(cells, [&](const QRect &band) {
        const RowBuffer<float> distances(band.width());
        for (int y = band.top(); y <= band.bottom(); ++y) {
            stamp.measureRow(band.left(), y, band.width(), distances.data());
            pressBrush(distances.data(), edge, mask.row(y) + band.left(), band.width());
        }
    });
}

void raiseWithin(MaskGrid &mask, const QRect &area, int levels)
{
    for (int y = area.top(); y <= area.bottom(); ++y)
        raiseMask(mask.row(y) + area.left(), levels, area.width());
}

} // namespace

CoverMask::CoverMask()
    : m_record({1, 1})
{
    m_record.fill(255);
}

void CoverMask::setGeometry(const QRect &card, QSize frameSize)
{
    if (card == m_card && frameSize == m_view.size())
        return;
    discardView();
    const QSizeF cells(qreal(m_record.width()) / card.width(), qreal(m_record.height()) / card.height());
    const QRectF window(-card.x() * cells.width(), -card.y() * cells.height(),
                        frameSize.width() * cells.width(), frameSize.height() * cells.height());
    m_view = resizedBilinearly(m_record, window, frameSize);
    m_card = card;
    m_scratched = m_view.rect();
    m_whole = {m_view.rect()};
}

void CoverMask::setWeights(MaskGrid alpha, const QRegion &reachable)
{
    m_weights = std::move(alpha);
    m_reachable = reachable;
    for (const QRect &cutOff : reachable.isEmpty() ? QRegion() : QRegion(m_weights.rect()) - reachable)
        m_weights.fill(cutOff, 0);
    recount(m_whole);
    recount(m_target);
}

void CoverMask::setTarget(const QRect &target)
{
    if (std::exchange(m_target.area, target & m_view.rect()) != m_target.area)
        recount(m_target);
}

void CoverMask::setRecord(MaskGrid record)
{
    m_record = std::move(record);
    discardView();
}

void CoverMask::discardView()
{
    m_card = {};
    m_view = {};
    m_weights = {};
    m_whole = m_target = {};
}

/// Before a change, the record gets at least the resolution of the view, as far as memory allows.
void CoverMask::refineRecord()
{
    const double budget = std::min(kMostCellsPerPixel * areaOf(m_view.size()), double(kMostRecordCells));
    const QSize wanted = (m_card.size() * std::min(1.0, std::sqrt(budget / areaOf(m_card.size()))))
                             .boundedTo({kMostRecordSide, kMostRecordSide})
                             .expandedTo({1, 1});
    QSize size = wanted.expandedTo(m_record.size());
    if (areaOf(size) > budget)
        size = areaOf(wanted) > areaOf(m_record.size()) ? wanted : m_record.size();
    if (size != m_record.size())
        m_record = resizedBilinearly(m_record, m_record.rect(), size);
}

template<class Change>
void CoverMask::change(const QRect &area, const Change &apply)
{
    const QRect counted = area & m_target.area;
    const qint64 before = weigh(area);
    const qint64 countedBefore = counted == area ? before : weigh(counted);
    apply();
    const qint64 after = weigh(area);
    m_whole.left += after - before;
    m_target.left += (counted == area ? after : weigh(counted)) - countedBefore;
    m_damage += area;
    if (m_damage.rectCount() > kMostDamageRects)
        m_damage = m_damage.boundingRect();
}

void CoverMask::press(const Brush &brush)
{
    const qreal reach = brush.radius + brush.feather / 2 + 1;
    const auto path = clipped(brush.path, QRectF(m_card).adjusted(-reach, -reach, reach, reach));
    if (!path)
        return;
    const Brush nearby{*path, brush.radius, brush.feather, brush.ink};
    const Stamp onView = stampOf(nearby, {}, {1, 1});
    const QRect area = onView.cellsIn(m_view.rect());
    change(area, [&] { pressOn(m_view, onView, nearby); });
    m_scratched |= area;

    refineRecord();
    if (m_record.size() == m_card.size() && m_view.rect().contains(onView.cellsIn(m_card))) {
        const QRect same = area & m_card;
        for (int y = same.top(); y <= same.bottom(); ++y)
            std::copy_n(m_view.row(y) + same.left(), same.width(),
                        m_record.row(y - m_card.top()) + same.left() - m_card.left());
    } else {
        const QSizeF cellSize(qreal(m_card.width()) / m_record.width(),
                              qreal(m_card.height()) / m_record.height());
        pressOn(m_record, stampOf(nearby, m_card.topLeft(), cellSize), nearby);
    }
}

void CoverMask::fill(std::uint8_t level)
{
    m_record.fill(level);
    const QRect area = level == 255 ? m_scratched : m_view.rect();
    m_view.fill(area, level);
    for (Tally *tally : {&m_whole, &m_target})
        tally->left = tally->total / 255 * level;
    m_scratched = level == 255 ? QRect() : area;
    m_damage += area;
}

void CoverMask::raise(int levels)
{
    raiseWithin(m_record, m_record.rect(), levels);
    // In whole vectors, because the kernel writes whole vectors.
    const QRect area = m_scratched.isEmpty() ? QRect() : alignedToVectors(m_scratched) & m_view.rect();
    change(area, [&] { raiseWithin(m_view, area, levels); });
}

double CoverMask::clearedShare() const
{
    const Tally &tally = m_target.total > 0 ? m_target : m_whole;
    return tally.total == 0 ? 0 : double(tally.total - tally.left) / double(tally.total);
}

void CoverMask::recount(Tally &tally) const
{
    const QRect &area = tally.area;
    const std::vector<std::uint8_t> untouched(std::size_t(area.width() + kMaxLanes), 255);
    tally.total = 0;
    for (int y = area.top(); y <= area.bottom(); ++y)
        tally.total += weighMask(untouched.data(), m_weights.row(y) + area.left(), area.width());
    tally.left = weigh(area);
}

qint64 CoverMask::weigh(const QRect &area) const
{
    qint64 sum = 0;
    for (int y = area.top(); y <= area.bottom(); ++y)
        sum += weighMask(m_view.row(y) + area.left(), m_weights.row(y) + area.left(), area.width());
    return sum;
}

} // namespace Flourish
