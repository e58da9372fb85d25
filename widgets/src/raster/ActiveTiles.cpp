#include "raster/ActiveTiles.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace Flourish {

ActiveTiles::ActiveTiles(QSize cells)
    : m_cells(QPoint(), cells)
    , m_columns((cells.width() + kSize - 1) / kSize)
    , m_rows((cells.height() + kSize - 1) / kSize)
    , m_marks(indexOf(0, m_rows))
{
}

bool ActiveTiles::mark(const QRect &cells)
{
    const QRect inside = cells & m_cells;
    if (inside.isEmpty())
        return false;
    bool isNew = false;
    for (int row = inside.top() / kSize; row <= inside.bottom() / kSize; ++row) {
        for (int column = inside.left() / kSize; column <= inside.right() / kSize; ++column)
            isNew = std::exchange(m_marks[indexOf(column, row)], std::uint8_t(1)) == 0 || isNew;
    }
    return isNew;
}

void ActiveTiles::unite(const ActiveTiles &other)
{
    std::transform(m_marks.begin(), m_marks.end(), other.m_marks.begin(), m_marks.begin(), std::bit_or());
}

void ActiveTiles::subtract(const ActiveTiles &other)
{
    std::transform(m_marks.begin(), m_marks.end(), other.m_marks.begin(), m_marks.begin(), std::greater());
}

ActiveTiles ActiveTiles::grown() const
{
    ActiveTiles result(m_cells.size());
    for (const QRect &run : runs())
        result.mark(run.adjusted(-1, -1, 1, 1));
    return result;
}

std::vector<QRect> ActiveTiles::runs() const
{
    std::vector<QRect> result;
    for (int row = 0; row < m_rows; ++row) {
        for (int column = 0; column < m_columns; ++column) {
            const int first = column;
            while (column < m_columns && m_marks[indexOf(column, row)] != 0)
                ++column;
            if (column > first)
                result.push_back(QRect(first * kSize, row * kSize, (column - first) * kSize, kSize)
                                 & m_cells);
        }
    }
    return result;
}

} // namespace Flourish
