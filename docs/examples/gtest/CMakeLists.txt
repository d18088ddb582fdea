cmake_minimum_required(VERSION 3.19)
project(gpu_test CXX)

find_package(archquery REQUIRED)
find_package(GTest REQUIRED)

add_executable(gpu_test gpu_test.cpp)
target_link_libraries(gpu_test PRIVATE archquery::archquery GTest::Main)
