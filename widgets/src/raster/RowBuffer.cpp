#include "raster/RowBuffer.h"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace Flourish {

void *allocateBlock(void * /*opaque*/, std::size_t bytes)
{
    void *block = ::operator new(bytes, std::nothrow);
#ifdef __linux__
    // Mapping a new frame in small pages takes longer than drawing it.
    constexpr std::size_t kLargePage = 2 << 20;
    if (void *pages = block; block && std::align(kLargePage, kLargePage, pages, bytes))
        madvise(pages, bytes / kLargePage * kLargePage, MADV_HUGEPAGE);
#endif
    return block;
}

void freeBlock(void * /*opaque*/, void *block)
{
    ::operator delete(block);
}

} // namespace Flourish
