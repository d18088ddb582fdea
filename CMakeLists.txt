cmake_minimum_required(VERSION 3.19...4.1)
file(STRINGS include/archquery/archquery.h version REGEX "define AQ_VERSION_(MAJOR|MINOR|PATCH)")
string(REGEX MATCHALL "[0-9]+" version "${version}")
list(JOIN version . version)
project(archquery VERSION ${version} LANGUAGES C
        DESCRIPTION "Tells which compute architecture a device is")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
option(ARCHQUERY_INSTALL "Add install rules and packages" ${top_level})
option(ARCHQUERY_TESTS "Build the tests; tests/run installs what they need" OFF)
option(ARCHQUERY_WERROR "Treat warnings as errors" OFF)
if(top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(src/cmake/project/Generate.cmake)
archquery_generate(generated)

# Every C file under src/ is built. A word in a file's name says if it is only for some systems;
# "bsd" stands for both macOS and FreeBSD.
file(GLOB_RECURSE sources RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS src/*.c)
if(WIN32)
  set(other_systems "posix|linux|bsd|macos|freebsd")
elseif(CMAKE_SYSTEM_NAME STREQUAL "Darwin")
  set(other_systems "windows|linux|freebsd")
elseif(CMAKE_SYSTEM_NAME STREQUAL "FreeBSD")
  set(other_systems "windows|linux|macos")
else()
  set(other_systems "windows|bsd|macos|freebsd")
endif()
list(FILTER sources EXCLUDE REGEX "[/_](${other_systems})[_.]")
set(cli_sources ${sources})
set(library_sources ${sources})
list(FILTER cli_sources INCLUDE REGEX "^src/cli/")
list(REMOVE_ITEM library_sources ${cli_sources})
list(TRANSFORM cli_sources PREPEND ${generated}/ REGEX "/generated/")
list(TRANSFORM library_sources PREPEND ${generated}/ REGEX "/generated/")

set(public_includes ${generated}/include ${PROJECT_SOURCE_DIR}/include)
list(REMOVE_DUPLICATES public_includes)

function(archquery_compile_internally target)
  target_include_directories(${target} PRIVATE ${public_includes} ${PROJECT_SOURCE_DIR}/src)
  target_compile_definitions(${target} PRIVATE _GNU_SOURCE _FILE_OFFSET_BITS=64
      $<$<PLATFORM_ID:Windows>:_WIN32_WINNT=0x0602 __USE_MINGW_ANSI_STDIO WIN32_LEAN_AND_MEAN>)
  set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF
      C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
  if(MSVC) # whose headers deprecate much of standard C, and strdup
    target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS _CRT_NONSTDC_NO_WARNINGS)
  endif()
  if(top_level AND NOT CMAKE_C_COMPILER_ID STREQUAL "MSVC")
    # To clang-cl, -Wall means every warning that there is.
    target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/W4,-Wall> -Wextra -Wpedantic
        -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes
        $<$<BOOL:${ARCHQUERY_WERROR}>:-Werror>)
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
  if(NOT APPLE) # whose libraries have no symbol versions
    target_link_options(archquery_shared PRIVATE
                        LINKER:--version-script,${PROJECT_SOURCE_DIR}/src/cmake/project/exports.map)
  endif()
endif()
foreach(kind static shared)
  target_include_directories(archquery_${kind} INTERFACE "$<BUILD_INTERFACE:${public_includes}>")
  target_link_libraries(archquery_${kind} PRIVATE ${CMAKE_DL_LIBS})
  set_target_properties(archquery_${kind} PROPERTIES OUTPUT_NAME archquery EXPORT_NAME ${kind})
  add_library(archquery::${kind} ALIAS archquery_${kind})
endforeach()
set_target_properties(archquery_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 1)
if(CMAKE_IMPORT_LIBRARY_SUFFIX STREQUAL CMAKE_STATIC_LIBRARY_SUFFIX) # both would be archquery.lib
  set_target_properties(archquery_static PROPERTIES OUTPUT_NAME archquery_static)
endif()
if(BUILD_SHARED_LIBS)
  add_library(archquery::archquery ALIAS archquery_shared)
else()
  add_library(archquery::archquery ALIAS archquery_static)
endif()

add_executable(archquery_cli ${cli_sources})
archquery_compile_internally(archquery_cli)
target_link_libraries(archquery_cli PRIVATE archquery_static)
set_target_properties(archquery_cli PROPERTIES OUTPUT_NAME archquery EXPORT_NAME cli)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux") # or each child process would look up libc's symbols again
  target_link_options(archquery_cli PRIVATE LINKER:-z,now)
endif()
add_executable(archquery::cli ALIAS archquery_cli)

if(top_level AND CMAKE_BUILD_TYPE STREQUAL "Probe")
  include(src/cmake/project/Probe.cmake)
endif()
if(NOT top_level AND NOT ARCHQUERY_INSTALL) # build only what the parent project uses
  set_property(DIRECTORY PROPERTY EXCLUDE_FROM_ALL ON)
endif()
set_property(GLOBAL PROPERTY ARCHQUERY_SOURCE_DIR ${PROJECT_SOURCE_DIR})
set_property(GLOBAL PROPERTY ARCHQUERY_C_COMPILER ${CMAKE_C_COMPILER})
include(src/cmake/ArchqueryFunctions.cmake)

if(ARCHQUERY_INSTALL)
  include(src/cmake/project/Install.cmake)
endif()
if(ARCHQUERY_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
