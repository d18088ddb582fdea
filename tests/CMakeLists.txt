# docs/testing.md describes the suites. The quick tier needs only cmocka and Python; each other
# test says what it lacks if it cannot run.
find_program(ARCHQUERY_TEST_PYTHON python3 HINTS /usr/bin REQUIRED)
find_path(CMOCKA_INCLUDE cmocka.h REQUIRED)
find_library(CMOCKA_LIBRARY cmocka REQUIRED)
add_library(cmocka INTERFACE)
target_include_directories(cmocka SYSTEM INTERFACE ${CMOCKA_INCLUDE})
target_link_libraries(cmocka INTERFACE ${CMOCKA_LIBRARY})
add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra $<$<BOOL:${ARCHQUERY_WERROR}>:-Werror>)

function(add_python_tests folder)
  file(GLOB modules CONFIGURE_DEPENDS ${folder}/test_*.py)
  foreach(module IN LISTS modules)
    get_filename_component(name ${module} NAME_WE)
    string(REGEX REPLACE "^test_" "" short ${name})
    add_test(NAME ${short} COMMAND ${ARCHQUERY_TEST_PYTHON} -B -m tests.suite tests.${folder}.${name}
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${short} PROPERTIES LABELS ${folder} TIMEOUT 1500 SKIP_RETURN_CODE 77
                         ENVIRONMENT ARCHQUERY_BUILD=${PROJECT_BINARY_DIR})
  endforeach()
endfunction()

add_executable(print_inventory c/print_inventory.c)
target_link_libraries(print_inventory PRIVATE archquery::shared)
add_executable(predict_gpus c/predict_gpus.c)
target_include_directories(predict_gpus PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(predict_gpus PRIVATE archquery::static)
add_executable(load_hip c/load_hip.c)
target_link_libraries(load_hip PRIVATE ${CMAKE_DL_LIBS})
add_subdirectory(unit)
foreach(folder quick cli runtimes project slow)
  add_python_tests(${folder})
endforeach()
set_tests_properties(sanitizers PROPERTIES COST 1000) # the longest starts first
file(WRITE ${PROJECT_BINARY_DIR}/CTestCustom.cmake
     "set(CTEST_CUSTOM_POST_TEST [=[\"${CMAKE_COMMAND}\" \"-DFOLDER=${CMAKE_CURRENT_BINARY_DIR}/lacks\" \
-P \"${CMAKE_CURRENT_SOURCE_DIR}/ReportLacks.cmake\"]=])\n")

find_path(LEVEL_ZERO_INCLUDE level_zero/ze_ddi.h)
find_library(LEVEL_ZERO_LIBRARY ze_loader)
find_path(OPENCL_INCLUDE CL/cl_icd.h)
find_library(OPENCL_LIBRARY OpenCL)
if(LEVEL_ZERO_INCLUDE AND LEVEL_ZERO_LIBRARY AND OPENCL_INCLUDE AND OPENCL_LIBRARY)
  include(WithLoaders.cmake)
else()
  message(STATUS "Without the headers and loaders of Level Zero and OpenCL, the tests that need "
                 "a driver will be skipped")
endif()

find_path(DRM_INCLUDE drm/xe_drm.h HINTS $ENV{ARCHQUERY_TOOLS}/headers/usr/include
                                         ${PROJECT_SOURCE_DIR}/build-tools/headers/usr/include)
if(DRM_INCLUDE)
  add_library(shim MODULE sim/shim.c sim/amd.c sim/intel.c)
  target_compile_options(shim PRIVATE -idirafter ${DRM_INCLUDE} -fno-profile-arcs)
endif()

if(CMAKE_C_FLAGS MATCHES "--coverage")
  include(Coverage.cmake)
endif()

foreach(parser binary expression record)
  if(CMAKE_C_FLAGS MATCHES "fuzzer-no-link")
    add_executable(fuzz_${parser} fuzz/fuzz_${parser}.c)
    target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
  else() # compiled all the same, so that they cannot go stale
    add_library(fuzz_${parser} OBJECT fuzz/fuzz_${parser}.c)
  endif()
  target_include_directories(fuzz_${parser} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(fuzz_${parser} PRIVATE archquery::static)
endforeach()
file(GLOB printing ${PROJECT_SOURCE_DIR}/src/cli/format/*.c ${PROJECT_SOURCE_DIR}/src/cli/layout/*.c)
target_sources(fuzz_record PRIVATE ${printing} ../src/cli/print.c ../src/cli/status.c
                                   ../src/cli/system/terminal_posix.c)
