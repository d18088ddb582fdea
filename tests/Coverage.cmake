# With --coverage among the flags, the target `coverage` runs the quick and cli suites and reports
# the lines of src/ that they reach.
find_program(GCOVR gcovr REQUIRED)
target_sources(archquery_cli PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/c/save_coverage.c)
target_link_options(archquery_cli PRIVATE LINKER:--wrap=aqi_child_send,--wrap=execvp)
add_custom_target(coverage
    COMMAND find . -name *.gcda -delete
    COMMAND ${CMAKE_CTEST_COMMAND} -j2 --output-on-failure -L "quick|cli"
    COMMAND ${GCOVR} --root ${PROJECT_SOURCE_DIR} --filter ${PROJECT_SOURCE_DIR}/src/
            --exclude .*/generated/ --html-details coverage.html --txt --fail-under-line 90 .
    WORKING_DIRECTORY ${PROJECT_BINARY_DIR} USES_TERMINAL VERBATIM)
