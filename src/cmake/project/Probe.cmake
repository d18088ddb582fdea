# The build type Probe is for the command that a user's project builds while it configures, where
# only the time to compile matters. Starting the compiler takes most of that time, so the files of
# each folder are compiled as one. Their private names must therefore differ.

# A file for another system than Linux stays apart, because that system's headers may take any name
# for a macro, and few contributors would notice.
function(archquery_compile_by_folder target)
  get_target_property(files ${target} SOURCES)
  list(FILTER files INCLUDE REGEX "\\.c$")
  foreach(file IN LISTS files)
    get_filename_component(folder "${file}" DIRECTORY)
    get_filename_component(folder "${folder}" NAME)
    get_filename_component(name "${file}" NAME)
    if(NOT name MATCHES "(^|_)(posix|bsd|macos|freebsd|windows)[_.]")
      set_source_files_properties("${file}" PROPERTIES UNITY_GROUP ${folder})
    endif()
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  set_property(TARGET ${target} PROPERTY COMPILE_OPTIONS) # the warnings are for single files
endfunction()

foreach(target archquery_objects archquery_static archquery_cli)
  if(TARGET ${target})
    archquery_compile_by_folder(${target})
  endif()
endforeach()
