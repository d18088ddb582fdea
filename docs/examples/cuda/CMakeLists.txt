cmake_minimum_required(VERSION 3.19)
project(which_arch CXX)

find_package(archquery REQUIRED)
archquery_detect(CMAKE_CUDA_ARCHITECTURES FOR cmake-cuda REQUIRED)
enable_language(CUDA)

add_executable(which_arch which_arch.cu)
target_link_libraries(which_arch PRIVATE archquery::archquery)
