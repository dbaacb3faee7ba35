# Every test_*.c is one cmocka program, labelled with its folder: `ctest -L unit`.
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
cubehex_configure(test_support)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC cubehex_core PkgConfig::CMOCKA)
target_compile_definitions(test_support PUBLIC
  TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data" CUBEHEX_PROGRAM="$<TARGET_FILE:cubehex>")

# The arguments after the folder are libraries to link.
function(cubehex_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/test_*.c)
  foreach(source ${sources})
    cmake_path(GET source STEM name)
    string(REPLACE "test_" "${folder}_" name ${name})
    add_executable(${name} ${source})
    cubehex_configure(${name})
    target_link_libraries(${name} PRIVATE test_support ${ARGN})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT 600)
  endforeach()
endfunction()

cubehex_tests(unit)
cubehex_tests(cli)
cubehex_tests(render cubehex_graphics)
cubehex_tests(window cubehex_graphics)

add_executable(bench_frames bench/bench_frames.c)
cubehex_configure(bench_frames)
target_link_libraries(bench_frames PRIVATE test_support cubehex_graphics)
