# What a call before project(), or in a toolchain file, needs beyond any other.

# try_compile reads the toolchain file again, in a project with an empty cache and perhaps without
# the compiler that was asked for its version. It runs in the same process, so the environment can
# carry the answers there. This sets <prefix>_status, _output and _reason if there is one for `call`.
function(_archquery_recall prefix call)
  string(MD5 key "${call}")
  get_property(is_in_try_compile GLOBAL PROPERTY IN_TRY_COMPILE)
  set(${prefix}_status "" PARENT_SCOPE)
  if(is_in_try_compile AND "$ENV{_ARCHQUERY_ANSWER_${key}}" MATCHES "^([0-9]+)\\|([^|]*)\\|(.*)$")
    set(${prefix}_status "${CMAKE_MATCH_1}" PARENT_SCOPE)
    set(${prefix}_output "${CMAKE_MATCH_2}" PARENT_SCOPE)
    set(${prefix}_reason "${CMAKE_MATCH_3}" PARENT_SCOPE)
  endif()
endfunction()

function(_archquery_remember prefix call)
  string(MD5 key "${call}")
  if(CMAKE_TOOLCHAIN_FILE)
    set(ENV{_ARCHQUERY_ANSWER_${key}} "${${prefix}_status}|${${prefix}_output}|${${prefix}_reason}")
  endif()
endfunction()

# project() sets CMAKE_CROSSCOMPILING only after it has read the toolchain file, by this rule.
function(_archquery_is_cross_build result)
  set(${result} OFF PARENT_SCOPE)
  if(CMAKE_CROSSCOMPILING OR (NOT DEFINED CMAKE_CROSSCOMPILING AND CMAKE_SYSTEM_NAME))
    set(${result} ON PARENT_SCOPE)
  endif()
endfunction()

function(_archquery_refuse_late_cross_build)
  if(CMAKE_CROSSCOMPILING)
    message(FATAL_ERROR "archquery: this machine's GPUs were used before CMAKE_SYSTEM_NAME made this "
                        "a cross build. Set ARCHQUERY_ARCHS or ARCHQUERY_FROM, or call archquery "
                        "after that is set.")
  endif()
endfunction()

# A toolchain file that is still to be read, or the rest of this one, may name another system.
function(_archquery_assume_native_build)
  get_property(is_assumed GLOBAL PROPERTY ARCHQUERY_ASSUMES_NATIVE_BUILD)
  if(NOT DEFINED CMAKE_CROSSCOMPILING AND NOT is_assumed)
    set_property(GLOBAL PROPERTY ARCHQUERY_ASSUMES_NATIVE_BUILD ON)
    cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL _archquery_refuse_late_cross_build)
  endif()
endfunction()
