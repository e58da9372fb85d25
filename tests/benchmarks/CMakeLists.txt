add_executable(flourish-bench main.cpp Features.cpp FeatureTable.cpp Scenes.cpp WidgetScenes.cpp)
flourish_configure_target(flourish-bench)
target_link_libraries(flourish-bench PRIVATE Flourish::Widgets FlourishTestSupport)
# The yardstick gets the best that the compiler has, in any build type.
target_compile_options(flourish-bench PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O3 -Wno-conversion -Wno-sign-conversion -Wno-double-promotion>)

add_test(NAME benchmark-scenes COMMAND flourish-bench --check)
add_test(NAME benchmark-features COMMAND flourish-bench --check --features)
set_tests_properties(benchmark-scenes benchmark-features PROPERTIES LABELS slow)
