# What lets other projects find an installed Flourish, wherever the prefix is moved; and archives of it.
include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/Flourish")
configure_file(cmake/FlourishConfig.cmake.in FlourishConfig.cmake @ONLY)
write_basic_package_version_file(FlourishConfigVersion.cmake COMPATIBILITY ${FLOURISH_COMPATIBILITY})
install(EXPORT FlourishTargets NAMESPACE Flourish:: DESTINATION "${package_dir}")
install(FILES "${PROJECT_BINARY_DIR}/FlourishConfig.cmake" "${PROJECT_BINARY_DIR}/FlourishConfigVersion.cmake"
    DESTINATION "${package_dir}")

file(RELATIVE_PATH pc_to_headers "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
if(NOT FLOURISH_SHARED)
    set(pc_highway ", libhwy")
endif()
configure_file(cmake/flourish.pc.in flourish.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/flourish.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ)
    set(CPACK_PACKAGE_NAME flourish)
    set(CPACK_PACKAGE_CONTACT "The Flourish project")
    set(CPACK_STRIP_FILES ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-base-dev, qt6-qpa-plugins")
    include(CPack)
endif()
