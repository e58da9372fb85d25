file(GLOB forms CONFIGURE_DEPENDS *.ui scenes/*.ui)
qt_wrap_ui(form_headers ${forms})
qt_add_resources(artwork artwork/artwork.qrc)

# All but main(), so that tests can drive it.
add_library(FlourishDemo OBJECT
    FrameMeter.cpp Gallery.cpp Pictures.cpp Recorder.cpp
    editor/CppWriter.cpp editor/Fields.cpp editor/Inspector.cpp
    scenes/Overview.cpp scenes/Scenes.cpp
    scenes/anywidget/BurningButton.cpp scenes/anywidget/BurningDialog.cpp scenes/anywidget/Page.cpp
    scenes/anywidget/RainyTable.cpp scenes/anywidget/Spoiler.cpp scenes/anywidget/TodoList.cpp
    ${form_headers} ${artwork})
flourish_configure_target(FlourishDemo)
target_include_directories(FlourishDemo PUBLIC .)
target_include_directories(FlourishDemo SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(FlourishDemo PUBLIC Flourish::Widgets)

add_executable(flourish-demo main.cpp)
flourish_configure_target(flourish-demo)
target_link_libraries(flourish-demo PRIVATE FlourishDemo)
flourish_set_install_rpath(flourish-demo "${CMAKE_INSTALL_BINDIR}")
install(TARGETS flourish-demo)

add_executable(flourish-artwork EXCLUDE_FROM_ALL artwork/main.cpp artwork/Hearth.cpp artwork/Landscapes.cpp artwork/Prints.cpp)
flourish_configure_target(flourish-artwork)
target_link_libraries(flourish-artwork PRIVATE Qt6::Gui)
