# Provides hwy::hwy: the installed Highway, or else a pinned release that is built into the library.
find_package(hwy 1.0.3 CONFIG QUIET)
if(hwy_FOUND)
    return()
endif()

message(STATUS "Highway is not installed (libhwy-dev on Debian and Ubuntu), so it is fetched")
include(FetchContent)
FetchContent_Declare(highway
    GIT_REPOSITORY https://github.com/google/highway.git
    GIT_TAG 1.2.0
    GIT_SHALLOW ON)

# A function, so that these settings do not leak.
function(flourish_fetch_highway)
    set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
    foreach(part CONTRIB EXAMPLES TESTS)
        set(HWY_ENABLE_${part} OFF)
    endforeach()
    set(HWY_FORCE_STATIC_LIBS ON)
    # Users of a static Flourish have to link Highway too.
    if(FLOURISH_SHARED)
        set(HWY_ENABLE_INSTALL OFF)
    endif()
    FetchContent_MakeAvailable(highway)
endfunction()
flourish_fetch_highway()
if(NOT TARGET hwy::hwy)
    add_library(hwy::hwy ALIAS hwy)
endif()
