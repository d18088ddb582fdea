# Install rules and packages. Every installed path is relative, so the tree can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_sources ${PROJECT_SOURCE_DIR}/src/cmake)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/archquery)

install(TARGETS archquery_static archquery_shared archquery_cli EXPORT archquery
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT archquery NAMESPACE archquery:: FILE archqueryTargets.cmake
        DESTINATION ${package_folder})
install(FILES include/archquery/archquery.h include/archquery/sycl.hpp
              ${generated}/include/archquery/archs.h
        DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/archquery)

if(SKBUILD AND top_level)
  # A wheel stores each link as a full copy. As a script, the command starts with no Python.
  set_property(TARGET archquery_shared PROPERTY VERSION)
  install(TARGETS archquery_cli RUNTIME DESTINATION ${SKBUILD_SCRIPTS_DIR})
endif()

write_basic_package_version_file(archqueryConfigVersion.cmake COMPATIBILITY SameMajorVersion)
set(version_file ${PROJECT_BINARY_DIR}/archqueryConfigVersion.cmake)
file(GLOB package_files CONFIGURE_DEPENDS ${package_sources}/*.cmake)
install(FILES ${package_files} ${version_file} DESTINATION ${package_folder})

# Before project(), find_package looks in lib and share, but not in lib64 or lib/<triplet>.
if(NOT CMAKE_INSTALL_LIBDIR STREQUAL "lib")
  file(RELATIVE_PATH to_package ${CMAKE_INSTALL_FULL_DATADIR}/cmake/archquery
       ${CMAKE_INSTALL_FULL_LIBDIR}/cmake/archquery)
  set(forwarder ${PROJECT_BINARY_DIR}/CMakeFiles/forwarder/archqueryConfig.cmake)
  file(CONFIGURE OUTPUT ${forwarder} @ONLY
       CONTENT "include(\"\${CMAKE_CURRENT_LIST_DIR}/${to_package}/archqueryConfig.cmake\")\n")
  install(FILES ${forwarder} ${version_file} DESTINATION ${CMAKE_INSTALL_DATADIR}/cmake/archquery)
endif()

file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
string(REGEX REPLACE "/$" "" pc_to_prefix "${pc_to_prefix}")
file(RELATIVE_PATH pc_libdir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH pc_includedir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(TRANSFORM CMAKE_DL_LIBS PREPEND -l OUTPUT_VARIABLE pc_private_libraries)
configure_file(${CMAKE_CURRENT_LIST_DIR}/archquery.pc.in archquery.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/archquery.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(FILES ${generated}/docs/archquery.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES src/cli/completion/archquery.bash RENAME archquery
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES src/cli/completion/_archquery
        DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(FILES src/cli/completion/archquery.fish
        DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
install(FILES README.md LICENSE CHANGELOG.md CONTRIBUTING.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR} REGEX "/(archquery.1|quickstart)$" EXCLUDE)

if(top_level)
  set(CPACK_GENERATOR TGZ)
  find_program(ARCHQUERY_DPKG dpkg-shlibdeps)
  if(ARCHQUERY_DPKG AND NOT WIN32)
    list(APPEND CPACK_GENERATOR DEB)
  endif()
  set(CPACK_PACKAGE_CONTACT "The archquery maintainers")
  set(CPACK_PACKAGE_VENDOR "The archquery maintainers")
  set(CPACK_PACKAGE_DESCRIPTION
      "A C library, a command and CMake functions that name Intel, NVIDIA and AMD GPUs.")
  set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libze1, ocl-icd-libopencl1")
  include(CPack)
endif()
