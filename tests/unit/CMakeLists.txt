# The catalog's test links the shared library, as a user would.
add_executable(test_catalog test_catalog.c)
target_link_libraries(test_catalog PRIVATE archquery::shared cmocka ${CMAKE_DL_LIBS})
add_test(NAME catalog COMMAND test_catalog)
set_tests_properties(catalog PROPERTIES LABELS quick)
add_custom_target(quick_tests)
add_dependencies(quick_tests archquery_cli test_catalog)
