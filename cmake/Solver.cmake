# The solver, with the tables that the program in src/tabulate works out for it.
cubehex_sources(tabulate_sources tabulate)
add_executable(cubehex_tabulate ${tabulate_sources}
  ${PROJECT_SOURCE_DIR}/src/solver/arrangement.c ${PROJECT_SOURCE_DIR}/src/solver/coordinates.c)
cubehex_configure(cubehex_tabulate)
target_link_libraries(cubehex_tabulate PRIVATE cubehex_core)
# It takes a few seconds when optimised, and minutes when not.
target_compile_options(cubehex_tabulate PRIVATE -O2 -fno-sanitize=all)

set(solver_tables ${PROJECT_BINARY_DIR}/embedded/solver_tables.bin)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/embedded)
add_custom_command(OUTPUT ${solver_tables}
  COMMAND cubehex_tabulate ${solver_tables} DEPENDS cubehex_tabulate VERBATIM)

cubehex_layer(cubehex_solver FOLDERS solver USES cubehex_core)
target_sources(cubehex_solver PRIVATE ${solver_tables})
set_source_files_properties(${PROJECT_SOURCE_DIR}/src/solver/tables.c PROPERTIES
  OBJECT_DEPENDS ${solver_tables} COMPILE_DEFINITIONS SOLVER_TABLES_FILE="${solver_tables}")
