# With --coverage among the flags, the target `coverage` runs the quick, cli and runtimes suites and reports
# the lines of src/ that they reach.
find_program(GCOVR gcovr REQUIRED)
target_sources(archquery_cli PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/c/save_coverage.c)
target_link_options(archquery_cli PRIVATE LINKER:--wrap=aqi_child_send)
# gcc counts across fork and exec only where they are built-in functions.
set_target_properties(archquery_cli PROPERTIES C_EXTENSIONS ON)
# A process that saves its counts inside a function leaves a negative branch count, which gcovr would
# refuse. We report only lines.
add_custom_target(coverage
    COMMAND find . -name *.gcda -delete
    COMMAND ${CMAKE_CTEST_COMMAND} -j2 --output-on-failure -L "quick|cli|runtimes"
    COMMAND ${GCOVR} --root ${PROJECT_SOURCE_DIR} --filter ${PROJECT_SOURCE_DIR}/src/
            --gcov-ignore-parse-errors --exclude .*/generated/
            --html-details coverage.html --txt --fail-under-line 90 .
    WORKING_DIRECTORY ${PROJECT_BINARY_DIR} USES_TERMINAL VERBATIM)
add_dependencies(coverage quick_tests ask_handles test_handles ip_version fake_level_zero fake_opencl
                 fake_nvidia fake_hip shim list_gpus predict_gpus)
