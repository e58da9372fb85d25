#pragma once

#include <QRect>

#include <cstdint>
#include <vector>

namespace Flourish {

/// Marks the square tiles of a grid in which something is going on, so that the rest costs nothing.
/// Threads may mark different tiles at once.
class ActiveTiles
{
public:
    /// Cells along a tile's side.
    static constexpr int kSize = 16;

    ActiveTiles() = default;
    explicit ActiveTiles(QSize cells);

    /// Marks every tile that holds one of the cells. Returns whether any was unmarked.
    bool mark(const QRect &cells);
    void unite(const ActiveTiles &other);
    void subtract(const ActiveTiles &other);

    /// The marked tiles and their eight neighbours.
    ActiveTiles grown() const;
    /// The marked cells, as one rectangle for each unbroken row of tiles.
    std::vector<QRect> runs() const;

private:
    std::size_t indexOf(int column, int row) const
    {
        return std::size_t(row) * std::size_t(m_columns) + std::size_t(column);
    }

    QRect m_cells;
    int m_columns = 0;
    int m_rows = 0;
    std::vector<std::uint8_t> m_marks;
};

} // namespace Flourish
