# Another project, which adds the engine and links it.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES CXX)

add_subdirectory(../../.. grundy EXCLUDE_FROM_ALL)

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE grundy::engine)
