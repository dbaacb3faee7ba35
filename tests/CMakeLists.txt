# Every test_*.c is one cmocka program, labelled with its folder: `ctest -L unit`. What is in a
# folder named posix or windows is only for that system.
if(WIN32)
  set(system windows)
  add_library(cmocka_libraries INTERFACE)
  library_from_source(cmocka cmocka FILES src/cmocka.c INCLUDES include)
  target_compile_definitions(source_cmocka PRIVATE HAVE_INTTYPES_H HAVE_IO_H HAVE_SIGNAL_H
    HAVE_STRINGS_H HAVE_MALLOC_H HAVE_SNPRINTF HAVE_VSNPRINTF HAVE_GCC_THREAD_LOCAL_STORAGE)
  set(cmocka cmocka_libraries)
else()
  set(system posix)
  pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
  set(cmocka PkgConfig::CMOCKA)
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c support/${system}/*.c)
add_library(test_support STATIC ${support_sources} ${PROJECT_SOURCE_DIR}/src/cli/remedies.c)
cubehex_configure(test_support)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC cubehex_core ${cmocka} ${CMAKE_DL_LIBS})
target_compile_definitions(test_support PUBLIC
  TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data" PROJECT_FOLDER="${PROJECT_SOURCE_DIR}"
  CUBEHEX_PROGRAM="$<TARGET_FILE:cubehex>")

# Mesa would hand out a newer OpenGL than the program may rely on.
set(test_environment MESA_GL_VERSION_OVERRIDE=3.3 MESA_GLSL_VERSION_OVERRIDE=330
  LIBGL_ALWAYS_SOFTWARE=1)

# Clang 14's leak check misreads a loaded library's thread-local block if it starts 16 bytes into a
# page, and then crashes. It finds those blocks without that interceptor too.
list(APPEND test_environment ASAN_OPTIONS=intercept_tls_get_addr=0)

# The arguments after the source are libraries to link.
function(cubehex_test name folder source)
  add_executable(${name} ${source})
  cubehex_configure(${name})
  target_link_libraries(${name} PRIVATE test_support ${ARGN}
    $<TARGET_NAME_IF_EXISTS:windows_resources>)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT 600
    ENVIRONMENT "${test_environment}")
  add_dependencies(${name} cubehex)
endfunction()

function(cubehex_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/test_*.c ${folder}/${system}/test_*.c)
  foreach(source ${sources})
    cmake_path(GET source STEM name)
    string(REPLACE "test_" "${folder}_" name ${name})
    cubehex_test(${name} ${folder} ${source} ${ARGN})
  endforeach()
endfunction()

cubehex_tests(unit cubehex_scene cubehex_solver)
cubehex_tests(cli)

# The solver's tests run again on the small tables. The linker takes the browser's `solver_tables`
# before it looks in the library.
add_library(browser_tables OBJECT ${PROJECT_SOURCE_DIR}/src/puzzles/cube/solver/browser/tables.c)
cubehex_configure(browser_tables)
target_link_libraries(browser_tables PRIVATE cubehex_core)
foreach(name solve corners scramble optimal)
  cubehex_test(unit_${name}_small unit unit/test_${name}.c browser_tables cubehex_solver)
endforeach()

# The public API is tested through the shared library, as other programs use it.
file(GLOB api_tests CONFIGURE_DEPENDS unit/test_api*.c)
foreach(source ${api_tests})
  cmake_path(GET source STEM name)
  string(REPLACE "test_" "unit_" name ${name})
  target_link_libraries(${name} PRIVATE cubehex::cubehex)
endforeach()
target_compile_definitions(unit_api PRIVATE LIBRARY="$<TARGET_FILE:cubehex_library>")

# Builds examples/NAME.c for the test that runs it.
function(cubehex_example name test)
  add_executable(example_${name} ${PROJECT_SOURCE_DIR}/examples/${name}.c)
  cubehex_configure(example_${name})
  target_link_libraries(example_${name} PRIVATE cubehex::cubehex)
  target_compile_definitions(${test} PRIVATE EXAMPLE_PROGRAM="$<TARGET_FILE:example_${name}>")
  add_dependencies(${test} example_${name})
endfunction()

cubehex_example(inspect unit_api)
cubehex_example(crosses unit_api_search)

# The rest needs POSIX. The tests that Windows leaves out of its folders are listed as disabled.
if(WIN32)
  file(GLOB left_out CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */posix/test_*.c)
  foreach(source ${left_out})
    add_test(NAME ${source} COMMAND ${CMAKE_COMMAND} -E false)
    set_tests_properties(${source} PROPERTIES DISABLED ON)
  endforeach()
  return()
endif()

pkg_check_modules(XCB REQUIRED IMPORTED_TARGET xcb)
pkg_check_modules(PNG REQUIRED IMPORTED_TARGET libpng)
pkg_check_modules(WEBP_DEMUX REQUIRED IMPORTED_TARGET libwebpdemux)
file(GLOB graphics_sources CONFIGURE_DEPENDS support/graphics/*.c)
add_library(test_graphics STATIC ${graphics_sources})
cubehex_configure(test_graphics)
target_link_libraries(test_graphics PUBLIC test_support cubehex_graphics PkgConfig::PNG
  PRIVATE PkgConfig::XCB PkgConfig::WEBP_DEMUX)

if(CMAKE_C_FLAGS MATCHES "-fsanitize=[a-z,]*address")
  set(keep_libraries ${CMAKE_CURRENT_SOURCE_DIR}/support/sanitize/keep_libraries.c)
  target_sources(cubehex PRIVATE ${keep_libraries})
  target_compile_definitions(cubehex PRIVATE CUBEHEX_CHECKS_LEAKS)
  target_sources(test_graphics INTERFACE ${keep_libraries})
endif()

cubehex_tests(render test_graphics)
cubehex_tests(window test_graphics)

# A sanitized library would not link into the plain programs that these build.
if(NOT CMAKE_C_FLAGS MATCHES "-fsanitize")
  foreach(way prefix package fetch clone compatibility)
    add_test(NAME install_${way}
      COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/${way}.sh ${PROJECT_BINARY_DIR} ${solver_tables})
    set_tests_properties(install_${way} PROPERTIES LABELS install TIMEOUT 600 SKIP_RETURN_CODE 77)
  endforeach()
endif()

# Every bench/bench_NAME.c is a program to run by hand; docs/benchmarks.md says how.
file(GLOB bench_sources CONFIGURE_DEPENDS bench/bench_*.c)
foreach(source ${bench_sources})
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  cubehex_configure(${name})
  target_link_libraries(${name} PRIVATE test_support cubehex_graphics)
  target_compile_definitions(${name} PRIVATE BENCH_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/bench")
endforeach()

file(GLOB match_sources CONFIGURE_DEPENDS bench/match/*.c)
target_sources(bench_match PRIVATE ${match_sources})
target_sources(bench_growth PRIVATE bench/cost/job.c)
target_sources(bench_limits PRIVATE bench/cost/job.c)
target_link_libraries(bench_timer PRIVATE test_graphics PkgConfig::XCB)

# Every fuzz/fuzz_NAME.c is a libFuzzer program, with an optional dictionary fuzz/NAME.dict and
# folder of seeds fuzz/NAME. For a long run, give it an empty folder for what it learns:
#   build-sanitize/tests/fuzz_record -dict=tests/fuzz/record.dict EMPTY_FOLDER tests/fuzz/record
function(cubehex_fuzzer source)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  cubehex_configure(${name})
  target_link_libraries(${name} PRIVATE test_support)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)

  string(REPLACE "fuzz_" "${CMAKE_CURRENT_SOURCE_DIR}/fuzz/" stem ${name})
  set(flags -seed=1 -runs=30000 -max_total_time=5 -max_len=200)
  if(EXISTS ${stem}.dict)
    list(APPEND flags -dict=${stem}.dict)
  endif()
  # Seeds are listed one by one, because libFuzzer would write into their folder.
  file(GLOB seeds CONFIGURE_DEPENDS ${stem}/*)
  if(seeds)
    list(JOIN seeds "," seeds)
    list(APPEND flags -seed_inputs=${seeds} -max_len=1000)
  endif()
  add_test(NAME ${name} COMMAND ${name} ${flags})
  set_tests_properties(${name} PROPERTIES LABELS fuzz TIMEOUT 600)
endfunction()

if(CUBEHEX_FUZZERS)
  file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/fuzz_*.c)
  foreach(source ${fuzzers})
    cubehex_fuzzer(${source})
  endforeach()
  target_link_libraries(fuzz_cube_options PRIVATE cubehex_scene cubehex_solver)
  target_link_libraries(fuzz_pasted_text PRIVATE cubehex_solver)
  target_link_libraries(fuzz_library PRIVATE cubehex::cubehex)
  foreach(name address arguments results settings sheet unfinished)
    target_link_libraries(fuzz_${name} PRIVATE cubehex_graphics)
  endforeach()

  # The front ends are in no library, so these two compile the parts that they call.
  target_sources(fuzz_address PRIVATE ${PROJECT_SOURCE_DIR}/src/web/game_request.c)
  list(FILTER cli_sources EXCLUDE REGEX "/main\\.c$")
  target_sources(fuzz_arguments PRIVATE ${cli_sources})
endif()
