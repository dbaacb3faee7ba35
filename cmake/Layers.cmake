# Each layer of src/ is a library that links only what it may use, so a stray call breaks the build.

# Settings for all our own code, tests included.
function(cubehex_configure target)
  target_compile_definitions(${target} PRIVATE _GNU_SOURCE CUBEHEX_VERSION="${PROJECT_VERSION}")
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
    -Wcast-qual -Wwrite-strings -Wformat=2 -Wundef -Wvla
    $<$<BOOL:${CUBEHEX_STRICT}>:-Werror>)
  if(CUBEHEX_ANALYZE)
    target_compile_options(${target} PRIVATE -fanalyzer)
  endif()
endfunction()

# Sets `result` to the C files below the given folders of src/.
function(cubehex_sources result)
  list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/src/\\1/*.c" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

function(cubehex_layer target)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "FOLDERS;USES")
  cubehex_sources(sources ${layer_FOLDERS})
  add_library(${target} STATIC ${sources})
  cubehex_configure(${target})
  target_link_libraries(${target} PUBLIC ${layer_USES})
endfunction()

# Compiles a file into a target, as `const unsigned char symbol[]` with a NUL after it and
# `const size_t symbol_size`.
function(cubehex_embed target symbol file)
  set(output ${PROJECT_BINARY_DIR}/embedded/${symbol}.c)
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -Dsymbol=${symbol} -Dinput=${PROJECT_SOURCE_DIR}/${file}
            -Doutput=${output} -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    DEPENDS ${PROJECT_SOURCE_DIR}/${file} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()
