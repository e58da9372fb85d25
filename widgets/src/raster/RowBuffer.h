#pragma once

#include <hwy/aligned_allocator.h>

#include <cstddef>
#include <new>

namespace Flourish {

/// No vector holds more pixels than this. Kernels work in whole vectors and have no code for tails.
inline constexpr int kMaxLanes = 16;

constexpr int roundUpToVectors(int count)
{
    return (count + kMaxLanes - 1) / kMaxLanes * kMaxLanes;
}

/// Uninitialised storage that a kernel may overrun by a vector.
template<class T>
class RowBuffer
{
public:
    RowBuffer() = default;
    explicit RowBuffer(std::ptrdiff_t count)
        : m_values(hwy::AllocateAligned<T>(std::size_t(count) + 2 * std::size_t(kMaxLanes), allocate, release,
                                           nullptr))
    {
        if (!m_values)
            throw std::bad_alloc();
    }

    T *data() const { return m_values.get(); }
    T &operator[](std::ptrdiff_t index) const { return m_values.get()[index]; }

private:
    // Through operator new, which an application can replace and a test can make fail.
    static void *allocate(void * /*opaque*/, std::size_t bytes)
    {
        return ::operator new(bytes, std::nothrow);
    }
    static void release(void * /*opaque*/, void *block) { ::operator delete(block); }

    hwy::AlignedFreeUniquePtr<T[]> m_values; // NOLINT(modernize-avoid-c-arrays): Highway's own type
};

} // namespace Flourish
