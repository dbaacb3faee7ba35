# libcubehex: the core layer behind <cubehex/cubehex.h>. It exports only what that header declares.
include(GNUInstallDirs)

cubehex_sources(api_sources api)
add_library(cubehex_library SHARED ${api_sources})
add_library(cubehex::cubehex ALIAS cubehex_library)
cubehex_configure(cubehex_library)
target_include_directories(cubehex_library PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(cubehex_library PRIVATE cubehex_solver)
set_target_properties(cubehex_library PROPERTIES
  OUTPUT_NAME cubehex VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

# The file finds the installation from its own place, so `cmake --install --prefix` works.
set(pkg_config_folder ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
file(RELATIVE_PATH to_headers ${pkg_config_folder} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/cubehex.pc CONTENT
"Name: cubehex
Description: The puzzles of cubehex, without a window
Version: ${PROJECT_VERSION}
Cflags: -I\${pcfiledir}/${to_headers}
Libs: -L\${pcfiledir}/.. -lcubehex
")

install(TARGETS cubehex_library LIBRARY COMPONENT library)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/cubehex TYPE INCLUDE COMPONENT library)
install(FILES ${PROJECT_BINARY_DIR}/cubehex.pc
  DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT library)
