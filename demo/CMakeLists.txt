qt_wrap_ui(form_headers DemoWindow.ui)
add_executable(flourish-demo main.cpp DemoWindow.cpp DemoWindow.h Pictures.cpp ${form_headers})
flourish_configure_target(flourish-demo)
target_include_directories(flourish-demo SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(flourish-demo PRIVATE Flourish::Widgets)

flourish_set_install_rpath(flourish-demo "${CMAKE_INSTALL_BINDIR}")
install(TARGETS flourish-demo)
