#include "host/KeepLoaded.h"

#include <QtGlobal>

#include <utility>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <dlfcn.h>
#endif

namespace Flourish {

void keepLibraryLoaded()
{
    // Its address also tells the system which library is meant.
    static bool isKept = false;
    if (std::exchange(isKept, true))
        return;
#ifdef Q_OS_WIN
    HMODULE library = nullptr;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN,
                       reinterpret_cast<LPCWSTR>(&isKept), &library);
#else
    if (Dl_info library{}; dladdr(&isKept, &library) != 0)
        dlopen(library.dli_fname, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
#endif
}

} // namespace Flourish
