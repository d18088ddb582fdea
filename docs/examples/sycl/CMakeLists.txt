# cmake -DCMAKE_CXX_COMPILER=icpx
cmake_minimum_required(VERSION 3.19)
project(square CXX)

find_package(archquery REQUIRED)
set(COMPILE AUTO CACHE STRING "AOT, JIT, BOTH or AUTO")
set(GRAPHS AUTO CACHE STRING "AUTO, ON or OFF")
archquery_feature(use_graphs limited_graph MODE ${GRAPHS} SYCL_MACRO SYCL_EXT_ONEAPI_GRAPH)

add_executable(square square.cpp)
archquery_target_sycl(square ${COMPILE})
target_compile_definitions(square PRIVATE USE_GRAPHS=$<BOOL:${use_graphs}>)
target_link_libraries(square PRIVATE archquery::archquery)
