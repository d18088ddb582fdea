# The tests that need an Intel GPU. The default suite leaves out the label, and runs them in
# simulation. On a machine with one: ctest --test-dir build-tests -L hardware
add_executable(ip_version ip_version.c)
target_link_libraries(ip_version PRIVATE handles)
archquery_add_test(NAME ip_version_level_zero COMMAND ip_version level_zero
    REQUIRES "intel_gpu && level_zero"
    XFAIL known_ip_zero REASON "this driver lacks Level Zero's IP version extension")
archquery_add_test(NAME ip_version_opencl COMMAND ip_version opencl
    REQUIRES "intel_gpu && opencl"
    XFAIL known_old_ip REASON "this driver gives the IP version in the old encoding")
set_tests_properties(ip_version_level_zero ip_version_opencl PROPERTIES LABELS hardware)
