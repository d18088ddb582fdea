cmake_minimum_required(VERSION 3.19...4.1)
project(archquery VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "Tells which compute architecture a device is")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
option(ARCHQUERY_INSTALL "Add install rules and packages" ${top_level})
option(ARCHQUERY_TESTS "Build the tests; tests/run installs what they need" OFF)
option(ARCHQUERY_WERROR "Treat warnings as errors" OFF)
if(top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(src/cmake/build/Generate.cmake)
archquery_generate(generated)

set(library_sources
    ${generated}/src/catalog/generated/architectures.c
    src/catalog/catalog.c src/catalog/names.c src/api/status.c
    src/identify/describe.c src/facts/facts.c src/identify/features.c src/identify/identify.c
    src/identify/memory.c
    src/sources/binding.c src/sources/cuda/cuda.c src/sources/level_zero/query.c
    src/sources/level_zero/memory.c src/sources/level_zero/scan.c src/sources/nvml/nvml.c
    src/sources/opencl/query.c src/sources/opencl/drivers.c src/sources/opencl/scan.c src/sources/sink.c
    src/api/cache.c src/api/handle_features.c src/api/handle_identity.c src/api/handle_memory.c
    src/inventory/access.c src/api/device.c src/inventory/device.c
    src/inventory/inventory.c src/facts/machine.c src/visibility/masks.c src/inventory/merge.c
    src/inventory/numbering.c src/api/scan.c)
set(cli_sources
    ${generated}/src/catalog/generated/tools.c
    src/cli/base.c src/cli/help.c src/cli/options.c src/util/suggest.c
    src/cli/format/json.c src/cli/format/listing.c src/cli/format/prometheus.c
    src/diagnose/reasons.c src/cli/format/list_json.c src/cli/format/schedulers.c
    src/diagnose/summary.c src/cli/format/test_runners.c src/cli/format/text.c
    src/cli/probe/assemble.c src/cli/probe/child.c src/cli/probe/supervisor.c
    src/query/driver_version.c src/query/evaluate.c src/query/parse.c
    src/query/scope.c src/query/selector.c src/query/subjects.c src/query/words.c
    src/diagnose/anonymise.c src/facts/record_fields.c src/facts/record_files.c src/facts/record_read.c
    src/facts/record_write.c
    src/cli/verbs/arch.c src/targets/certainty.c src/cli/verbs/check.c src/cli/verbs/diff.c
    src/cli/verbs/doctor.c src/diagnose/drift.c src/targets/keys.c src/cli/verbs/list.c
    src/cli/verbs/lookup.c src/cli/verbs/machines.c src/query/narrow.c src/cli/verbs/record.c
    src/query/requirement.c src/cli/verbs/run.c src/targets/spell.c src/query/verdict.c)
if(WIN32)
  list(APPEND library_sources src/os/os_windows.c src/sources/kernel/windows_pci.c)
  list(APPEND cli_sources src/cli/system/output_windows.c src/cli/system/process_windows.c)
else()
  list(APPEND library_sources src/os/os_posix.c src/sources/kernel/linux_amd.c src/sources/kernel/linux_files.c
       src/sources/kernel/linux_nvidia.c src/sources/kernel/linux_pci.c)
  list(APPEND cli_sources src/cli/system/output_posix.c src/cli/system/process_posix.c)
endif()

set(public_includes ${generated}/include ${PROJECT_SOURCE_DIR}/include)
list(REMOVE_DUPLICATES public_includes)

function(archquery_compile_internally target)
  target_include_directories(${target} PRIVATE ${public_includes} ${PROJECT_SOURCE_DIR}/src)
  target_compile_definitions(${target} PRIVATE _GNU_SOURCE AQI_VERSION="${PROJECT_VERSION}"
      $<$<PLATFORM_ID:Windows>:_WIN32_WINNT=0x0602 __USE_MINGW_ANSI_STDIO WIN32_LEAN_AND_MEAN>)
  set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF
      C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
  if(top_level AND NOT MSVC)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion
        -Wstrict-prototypes -Wmissing-prototypes $<$<BOOL:${ARCHQUERY_WERROR}>:-Werror>)
  endif()
endfunction()

if(WIN32) # where the DLL's objects differ, by their exports
  add_library(archquery_static STATIC ${library_sources})
  add_library(archquery_shared SHARED ${library_sources})
  archquery_compile_internally(archquery_static)
  archquery_compile_internally(archquery_shared)
  target_compile_definitions(archquery_shared PRIVATE AQ_BUILDING_SHARED)
else()
  add_library(archquery_objects OBJECT ${library_sources})
  archquery_compile_internally(archquery_objects)
  add_library(archquery_static STATIC $<TARGET_OBJECTS:archquery_objects>)
  add_library(archquery_shared SHARED $<TARGET_OBJECTS:archquery_objects>)
  target_link_options(archquery_shared PRIVATE
                      LINKER:--version-script=${PROJECT_SOURCE_DIR}/src/cmake/build/exports.map)
endif()
foreach(kind static shared)
  target_include_directories(archquery_${kind} INTERFACE "$<BUILD_INTERFACE:${public_includes}>")
  target_link_libraries(archquery_${kind} PRIVATE ${CMAKE_DL_LIBS})
  set_target_properties(archquery_${kind} PROPERTIES OUTPUT_NAME archquery EXPORT_NAME ${kind})
  add_library(archquery::${kind} ALIAS archquery_${kind})
endforeach()
set_target_properties(archquery_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)
if(BUILD_SHARED_LIBS)
  add_library(archquery::archquery ALIAS archquery_shared)
else()
  add_library(archquery::archquery ALIAS archquery_static)
endif()

# All of the CLI but main, so that the fuzzers can link it.
add_library(archquery_cli_objects OBJECT ${cli_sources})
archquery_compile_internally(archquery_cli_objects)
add_executable(archquery_cli src/cli/main.c)
archquery_compile_internally(archquery_cli)
target_link_libraries(archquery_cli PRIVATE archquery_cli_objects archquery_static)
set_target_properties(archquery_cli PROPERTIES OUTPUT_NAME archquery EXPORT_NAME cli)
add_executable(archquery::cli ALIAS archquery_cli)

if(NOT top_level AND NOT ARCHQUERY_INSTALL) # build only what the parent project uses
  set_property(DIRECTORY PROPERTY EXCLUDE_FROM_ALL ON)
endif()
set_property(GLOBAL PROPERTY ARCHQUERY_SOURCE_DIR ${PROJECT_SOURCE_DIR})
set_property(GLOBAL PROPERTY ARCHQUERY_C_COMPILER ${CMAKE_C_COMPILER})
include(src/cmake/ArchqueryFunctions.cmake)

if(ARCHQUERY_INSTALL)
  include(src/cmake/build/Install.cmake)
endif()
if(ARCHQUERY_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
