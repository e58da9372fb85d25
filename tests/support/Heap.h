#pragma once

#include <cstdlib>
#include <limits>

#ifdef __GLIBC__
#include <malloc.h>
#endif

/// Not a number where the C library does not say.
inline double allocatedMegabytes()
{
#ifdef __GLIBC__
    const struct mallinfo2 heap = mallinfo2();
    return double(heap.uordblks + heap.hblkhd) / 1e6;
#else
    return std::numeric_limits<double>::quiet_NaN();
#endif
}
