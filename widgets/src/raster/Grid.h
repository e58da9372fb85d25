#pragma once

#include <QRect>
#include <QSize>

#include <hwy/aligned_allocator.h>

#include <algorithm>
#include <cstddef>
#include <new>

namespace Flourish {

/// No vector holds more pixels than this. Kernels work in whole vectors and have no code for tails.
inline constexpr int kMaxLanes = 16;

constexpr int roundUpToVectors(int count)
{
    return (count + kMaxLanes - 1) / kMaxLanes * kMaxLanes;
}

/// Widens an area to whole vectors. A grid's margin takes what sticks out on the right.
inline QRect alignedToVectors(const QRect &area)
{
    const int left = area.left() / kMaxLanes * kMaxLanes;
    return {left, area.top(), roundUpToVectors(area.right() + 1) - left, area.height()};
}

/// Uninitialised storage that a kernel may overrun by a vector.
template<class T>
class RowBuffer
{
public:
    RowBuffer() = default;
    explicit RowBuffer(std::ptrdiff_t count)
        : m_values(hwy::AllocateAligned<T>(std::size_t(count) + 2 * std::size_t(kMaxLanes)))
    {
        if (!m_values)
            throw std::bad_alloc();
    }

    T *data() const { return m_values.get(); }
    T &operator[](std::ptrdiff_t index) const { return m_values.get()[index]; }

private:
    hwy::AlignedFreeUniquePtr<T[]> m_values; // NOLINT(modernize-avoid-c-arrays): Highway's own type
};

/// A zero-filled 2D array with a margin: one row above and below, and a vector left and right.
template<class T>
class Grid
{
public:
    Grid() = default;
    explicit Grid(QSize size)
        : m_size(size)
        , m_stride(roundUpToVectors(size.width()) + 2 * kMaxLanes)
        , m_values(valueCount())
    {
        fill(T{});
    }

    QSize size() const { return m_size; }
    QRect rect() const { return {QPoint(), m_size}; }
    int width() const { return m_size.width(); }
    int height() const { return m_size.height(); }
    bool isEmpty() const { return m_size.isEmpty(); }
    /// Values from one row to the next.
    int stride() const { return m_stride; }

    T *row(int y) { return m_values.data() + offsetOf(y); }
    const T *row(int y) const { return m_values.data() + offsetOf(y); }

    /// Fills the margin too.
    void fill(T value) { std::fill_n(m_values.data(), valueCount(), value); }

    void fill(const QRect &area, T value)
    {
        for (int y = area.top(); y <= area.bottom(); ++y)
            std::fill_n(row(y) + area.left(), area.width(), value);
    }

    /// Repeats the first and last value of a row into the margin, for code that reads neighbours.
    void extendRow(int y)
    {
        T *values = row(y);
        values[-1] = values[-2] = values[0];
        values[width()] = values[width() + 1] = values[width() - 1];
    }

private:
    std::ptrdiff_t valueCount() const { return std::ptrdiff_t(m_stride) * (height() + 2); }
    std::ptrdiff_t offsetOf(int y) const { return std::ptrdiff_t(m_stride) * (y + 1) + kMaxLanes; }

    QSize m_size{0, 0};
    int m_stride = 0;
    RowBuffer<T> m_values;
};

} // namespace Flourish
