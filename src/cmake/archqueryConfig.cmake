if(CMAKE_VERSION VERSION_LESS 3.19)
  set(archquery_FOUND FALSE)
  set(archquery_NOT_FOUND_MESSAGE "archquery needs CMake 3.19 or later")
  return()
endif()

# Until project() has loaded the platform, CMake objects to any shared library, even an imported one.
get_property(_archquery_shared GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(NOT CMAKE_SYSTEM_SPECIFIC_INFORMATION_LOADED)
  set_property(GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS TRUE)
endif()
include("${CMAKE_CURRENT_LIST_DIR}/archqueryTargets.cmake")
set_property(GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS "${_archquery_shared}")
unset(_archquery_shared)

# A project sets BUILD_SHARED_LIBS after its toolchain file is read, so its own find_package decides.
if(NOT TARGET archquery::archquery)
  add_library(archquery::archquery INTERFACE IMPORTED)
  set_property(TARGET archquery::archquery PROPERTY ARCHQUERY_IS_UNDECIDED ON)
endif()
get_target_property(_archquery_is_undecided archquery::archquery ARCHQUERY_IS_UNDECIDED)
if(_archquery_is_undecided)
  if(BUILD_SHARED_LIBS)
    set_property(TARGET archquery::archquery PROPERTY INTERFACE_LINK_LIBRARIES archquery::shared)
  else()
    set_property(TARGET archquery::archquery PROPERTY INTERFACE_LINK_LIBRARIES archquery::static)
  endif()
  if(CMAKE_SYSTEM_SPECIFIC_INFORMATION_LOADED)
    set_property(TARGET archquery::archquery PROPERTY ARCHQUERY_IS_UNDECIDED OFF)
  endif()
endif()
unset(_archquery_is_undecided)

# try_compile reads the toolchain file again without the user's -D options, and must still find this
# package. A try_compile of a whole project may take no variables, which leaves the environment.
if(CMAKE_TOOLCHAIN_FILE AND NOT CMAKE_SYSTEM_SPECIFIC_INFORMATION_LOADED)
  list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES
       archquery_DIR ARCHQUERY_ARCHS ARCHQUERY_FROM ARCHQUERY_TIMEOUT ARCHQUERY_EXECUTABLE)
  list(REMOVE_DUPLICATES CMAKE_TRY_COMPILE_PLATFORM_VARIABLES)
  set(ENV{archquery_DIR} "${CMAKE_CURRENT_LIST_DIR}")
endif()

get_target_property(_archquery_program archquery::cli LOCATION)
set_property(GLOBAL PROPERTY ARCHQUERY_PROGRAM "${_archquery_program}")
unset(_archquery_program)
include("${CMAKE_CURRENT_LIST_DIR}/ArchqueryFunctions.cmake")
