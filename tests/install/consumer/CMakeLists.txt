# A stranger's project. It fetches CUBEHEX_SOURCE if that is set, and otherwise finds the package.
cmake_minimum_required(VERSION 3.21)
project(consumer C)

if(CUBEHEX_SOURCE)
  include(FetchContent)
  FetchContent_Declare(cubehex SOURCE_DIR ${CUBEHEX_SOURCE})
  FetchContent_MakeAvailable(cubehex)
else()
  find_package(cubehex 1 REQUIRED)
endif()

add_executable(inspect ../../../examples/inspect.c)
target_link_libraries(inspect PRIVATE cubehex::cubehex)
