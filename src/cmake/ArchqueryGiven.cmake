# Tells a cache entry that the user gave from a default that CMake or the project put there.
#
# CMake marks an entry from -D or a preset only by its help text, and the first set(... CACHE) for
# that name may replace the text. So entries are judged as soon as archquery is loaded, and the
# internal entry _ARCHQUERY_DEFAULT_<name> tells later configure steps what was a mere default.

# The help text is part of it, because -D changes that even where it repeats the default's value.
function(_archquery_hash_of_entry result name)
  get_property(help CACHE "${name}" PROPERTY HELPSTRING)
  string(MD5 hash "$CACHE{${name}}\n${help}")
  set(${result} ${hash} PARENT_SCOPE)
endfunction()

function(_archquery_is_compilers_default result name)
  set(${result} OFF PARENT_SCOPE)
  if(name MATCHES "^CMAKE_(CUDA|HIP)_ARCHITECTURES$")
    set(language ${CMAKE_MATCH_1})
    get_property(help CACHE ${name} PROPERTY HELPSTRING)
    if(help STREQUAL "${language} architectures" AND DEFINED CMAKE_${language}_COMPILER)
      set(${result} ON PARENT_SCOPE)
    endif()
  endif()
endfunction()

# CMake's own way to give CMAKE_CUDA_ARCHITECTURES without -D.
function(_archquery_value_from_environment result name)
  set(${result} "" PARENT_SCOPE)
  if(name STREQUAL "CMAKE_CUDA_ARCHITECTURES")
    set(${result} "$ENV{CUDAARCHS}" PARENT_SCOPE)
  endif()
endfunction()

function(_archquery_entry_is_given result name)
  get_property(value CACHE "${name}" PROPERTY VALUE)
  get_property(help CACHE "${name}" PROPERTY HELPSTRING)
  get_property(defaults CACHE "_ARCHQUERY_DEFAULT_${name}" PROPERTY VALUE)
  set(is_given ON)
  if("${value}" STREQUAL "")
    set(is_given OFF)
  elseif("${help}" MATCHES "specified on the command line")
    unset("_ARCHQUERY_DEFAULT_${name}" CACHE)
  elseif(NOT "${defaults}" STREQUAL "")
    _archquery_hash_of_entry(entry_hash "${name}")
    string(MD5 value_hash "${value}")
    if(entry_hash IN_LIST defaults OR value_hash IN_LIST defaults)
      set(is_given OFF)
    endif()
  elseif(name MATCHES "^CMAKE_.*_ARCHITECTURES$")
    _archquery_is_compilers_default(is_default ${name})
    _archquery_value_from_environment(from_environment ${name})
    if(is_default AND from_environment STREQUAL "")
      set(is_given OFF)
    endif()
  endif()
  set(${result} ${is_given} PARENT_SCOPE)
endfunction()

function(_archquery_judge_cache)
  get_cmake_property(names CACHE_VARIABLES)
  list(FILTER names EXCLUDE REGEX "^_ARCHQUERY_DEFAULT_")
  foreach(name IN LISTS names)
    _archquery_entry_is_given(is_given "${name}")
    if(is_given)
      set_property(GLOBAL PROPERTY "ARCHQUERY_GIVEN_${name}" ON)
    endif()
  endforeach()
endfunction()

function(_archquery_at_the_end command name)
  cmake_language(EVAL CODE
      "cmake_language(DEFER DIRECTORY \"\${CMAKE_SOURCE_DIR}\" CALL ${command} [[${name}]])")
endfunction()

function(_archquery_note_default name)
  set(hash "")
  if(NOT "$CACHE{${name}}" STREQUAL "")
    _archquery_hash_of_entry(hash "${name}")
  endif()
  set("_ARCHQUERY_DEFAULT_${name}" "${hash}" CACHE INTERNAL "")
endfunction()

# The project may copy our answer into the cache and then fail, which saves the cache but runs no
# deferred call.
function(_archquery_note_answer name value)
  string(MD5 hash "${value}")
  set(defaults $CACHE{_ARCHQUERY_DEFAULT_${name}} ${hash})
  set("_ARCHQUERY_DEFAULT_${name}" "${defaults}" CACHE INTERNAL "")
endfunction()

# CMake gives the value of CUDAARCHS the same help text as the compiler's default. Another text
# keeps the two apart once the variable is gone.
function(_archquery_note_given name)
  unset("_ARCHQUERY_DEFAULT_${name}" CACHE)
  _archquery_is_compilers_default(looks_like_default "${name}")
  if(looks_like_default)
    set_property(CACHE "${name}" PROPERTY HELPSTRING "GPU architectures, as the user gave them")
  endif()
endfunction()

# Sets `given` to the user's own value for a variable, or to "", and `given_by` to where it is from.
function(_archquery_given_value name)
  get_property(is_given GLOBAL PROPERTY "ARCHQUERY_GIVEN_${name}")
  _archquery_value_from_environment(value "${name}")
  set(given_by "from CUDAARCHS" PARENT_SCOPE)
  if(is_given)
    set(value "$CACHE{${name}}")
    set(given_by "from the cache; -U${name} detects it" PARENT_SCOPE)
  endif()
  # The entry that enable_language makes from CUDAARCHS is the user's too, and outlives the variable.
  if(NOT value STREQUAL "" AND (NOT DEFINED "CACHE{${name}}" OR value STREQUAL "$CACHE{${name}}"))
    # A preset may set these too. Unless something reads them, CMake warns that they are unused.
    set(unused "${ARCHQUERY_ARCHS}${ARCHQUERY_FROM}${ARCHQUERY_TIMEOUT}${ARCHQUERY_EXECUTABLE}")
    _archquery_note_given("${name}")
    _archquery_at_the_end(_archquery_note_given "${name}")
  else()
    _archquery_note_default("${name}")
    _archquery_at_the_end(_archquery_note_default "${name}")
  endif()
  set(given "${value}" PARENT_SCOPE)
endfunction()

_archquery_judge_cache()
