find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(FlourishTestSupport STATIC support/Input.cpp support/Pixels.cpp support/Widgets.cpp)
flourish_configure_target(FlourishTestSupport)
target_include_directories(FlourishTestSupport PUBLIC . $<TARGET_PROPERTY:FlourishWidgets,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(FlourishTestSupport PUBLIC Qt6::Test Qt6::Widgets)

# flourish_add_test(folder/Name [INSIDE] [SCREENS] [LINK target...]) builds folder/NameTest.cpp. A test sees the
# library as users do, or with INSIDE its private classes. With SCREENS it has a screen for each of four pixel ratios.
function(flourish_add_test name)
    cmake_parse_arguments(test "INSIDE;SCREENS" "" "LINK" ${ARGN})
    cmake_path(GET name FILENAME target)
    add_executable(${target}Test ${name}Test.cpp)
    flourish_configure_target(${target}Test)
    target_link_libraries(${target}Test PRIVATE FlourishTestSupport ${test_LINK})
    if(test_INSIDE)
        target_link_libraries(${target}Test PRIVATE FlourishObjects)
    else()
        target_link_libraries(${target}Test PRIVATE Flourish::Widgets)
    endif()
    set(platform offscreen)
    if(test_SCREENS)
        set(platform offscreen:configfile=support/screens.json)
    endif()
    add_test(NAME ${name} COMMAND ${target}Test WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(${name} PROPERTIES ENVIRONMENT
        "QT_QPA_PLATFORM=${platform};LSAN_OPTIONS=suppressions=support/leaks.txt:print_suppressions=0")
endfunction()

# The promises that all five widgets keep
flourish_add_test(promises/Frames)
flourish_add_test(promises/Clock)
flourish_add_test(promises/PixelRatio SCREENS)
flourish_add_test(promises/Properties)
flourish_add_test(promises/Guest)

flourish_add_test(raster/Raster INSIDE)
flourish_add_test(raster/CpuTargets INSIDE)
flourish_add_test(fire/Fire)
flourish_add_test(ripple/Waves)
flourish_add_test(ripple/WaterPicture)
flourish_add_test(particletext/Lettering)
flourish_add_test(particletext/Flight)
flourish_add_test(scratch/Strokes SCREENS)
flourish_add_test(scratch/Reveal)
flourish_add_test(scratch/CoveredChildren)
flourish_add_test(scratch/SavedState)
flourish_add_test(grass/Grass)

flourish_add_test(robustness/RandomOperations)
flourish_add_test(robustness/Containers)
flourish_add_test(robustness/Endurance)
set_tests_properties(robustness/Endurance PROPERTIES LABELS slow)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    flourish_add_test(robustness/Limits)
    set_tests_properties(robustness/Limits PROPERTIES LABELS slow)
    foreach(name Clock Containers)
        add_test(NAME real-window/${name}
            COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/support/on-x-server.sh" $<TARGET_FILE:${name}Test>)
        set_tests_properties(real-window/${name} PROPERTIES LABELS slow)
    endforeach()
endif()

# With Clang, and -fsanitize=fuzzer-no-link in the flags, this is a libFuzzer program.
if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
    add_executable(RestoreStateFuzzer robustness/RestoreStateFuzzer.cpp)
    target_link_options(RestoreStateFuzzer PRIVATE -fsanitize=fuzzer)
else()
    add_library(RestoreStateFuzzer OBJECT robustness/RestoreStateFuzzer.cpp)
endif()
flourish_configure_target(RestoreStateFuzzer)
target_link_libraries(RestoreStateFuzzer PRIVATE Flourish::Widgets)

include(docs/Snippets.cmake)
flourish_extract_snippets(generated/manual_snippets.h)
flourish_add_test(docs/Manual)
include_directories(SYSTEM "${CMAKE_CURRENT_BINARY_DIR}/generated")

if(FLOURISH_BUILD_DEMO)
    flourish_add_test(demo/Gallery LINK FlourishDemo)
    target_compile_definitions(GalleryTest PRIVATE DEMO_FILE="$<TARGET_FILE:flourish-demo>")
    add_dependencies(GalleryTest flourish-demo)
    flourish_add_test(demo/Pictures LINK FlourishDemo)

    add_executable(WriteSpecimens demo/WriteSpecimens.cpp)
    flourish_configure_target(WriteSpecimens)
    target_link_libraries(WriteSpecimens PRIVATE FlourishDemo FlourishTestSupport)
    add_custom_command(OUTPUT generated/copied_code.h DEPENDS WriteSpecimens
        COMMAND ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=offscreen ASAN_OPTIONS=detect_leaks=0
            $<TARGET_FILE:WriteSpecimens> generated/copied_code.h)
    flourish_add_test(demo/CopiedCode LINK FlourishDemo)
    target_sources(CopiedCodeTest PRIVATE generated/copied_code.h)
    set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/generated/copied_code.h" PROPERTIES SKIP_AUTOGEN ON)
    foreach(target WriteSpecimens CopiedCodeTest)
        target_compile_definitions(${target} PRIVATE PICTURE_FILE="${CMAKE_CURRENT_SOURCE_DIR}/consumer/picture.png")
    endforeach()
endif()

# The rest needs all that a shared build makes.
if(FLOURISH_BUILD_DEMO AND FLOURISH_BUILD_DESIGNER_PLUGIN AND FLOURISH_SHARED)
    find_package(Qt6 REQUIRED COMPONENTS UiTools)
    flourish_add_test(designer-plugin/Plugin LINK FlourishDemo Qt6::UiTools Qt6::UiPlugin)
    target_compile_definitions(PluginTest PRIVATE PLUGIN_FILE="$<TARGET_FILE:FlourishDesignerPlugin>")
    add_dependencies(PluginTest FlourishDesignerPlugin)
    set_target_properties(PluginTest PROPERTIES AUTORCC ON)
    target_sources(PluginTest PRIVATE consumer/pictures.qrc)

    add_executable(LoadedAloneTest designer-plugin/LoadedAloneTest.cpp)
    flourish_configure_target(LoadedAloneTest)
    target_link_libraries(LoadedAloneTest PRIVATE Qt6::UiTools)

    # linking.sh builds this in a project of its own. Here it gets the warnings and the lint.
    qt_wrap_ui(consumer_form consumer/Form.ui)
    add_library(ConsumerObjects OBJECT consumer/main.cpp ${consumer_form})
    flourish_configure_target(ConsumerObjects)
    target_include_directories(ConsumerObjects SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
    target_link_libraries(ConsumerObjects PRIVATE Flourish::Widgets)

    if(CMAKE_SYSTEM_NAME STREQUAL Linux)
        foreach(case shared static fetch-content subdirectory qmake deb archive installed-plugin headers exports)
            add_test(NAME linking/${case}
                COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/consumer/linking.sh" ${case} "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}")
            set_tests_properties(linking/${case} PROPERTIES LABELS slow RUN_SERIAL ON)
        endforeach()
    endif()
endif()

add_subdirectory(benchmarks)
