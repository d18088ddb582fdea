# Each test_*.c is one program. Those that use only the public header link the shared library, as
# a user would.
set(public_tests catalog public_answers public_binaries public_inventory)

add_custom_target(quick_tests)
add_dependencies(quick_tests archquery_cli print_inventory predict_gpus)
file(GLOB programs CONFIGURE_DEPENDS test_*.c)
foreach(program IN LISTS programs)
  string(REGEX REPLACE ".*/test_(.*)\\.c$" "\\1" name ${program})
  add_executable(test_${name} ${program})
  if(name IN_LIST public_tests)
    target_link_libraries(test_${name} PRIVATE archquery::shared cmocka ${CMAKE_DL_LIBS})
  else()
    target_link_libraries(test_${name} PRIVATE archquery::static cmocka)
    target_include_directories(test_${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  endif()
  add_test(NAME unit_${name} COMMAND test_${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(unit_${name} PROPERTIES LABELS quick)
  add_dependencies(quick_tests test_${name})
endforeach()
target_link_options(test_no_memory PRIVATE
                    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=strdup,--wrap=free)
