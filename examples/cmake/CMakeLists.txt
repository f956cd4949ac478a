# A C++ program for the simulated board. From the checkout's root:
#   cmake -S examples/cmake -B build --toolchain cortex-m4.cmake && cmake --build build
#   ./spicule run build/example.elf
cmake_minimum_required(VERSION 3.21)
project(example LANGUAGES C CXX)

set(SPICULE_BASE 0x50000000 CACHE STRING "The accelerator's address")

# In your own project, give GIT_REPOSITORY and GIT_TAG in place of SOURCE_DIR.
include(FetchContent)
FetchContent_Declare(spicule SOURCE_DIR "${CMAKE_CURRENT_SOURCE_DIR}/../..")
FetchContent_MakeAvailable(spicule)

add_executable(example.elf main.cpp)
target_link_libraries(example.elf PRIVATE spicule::spicule)

# Your own board's start-up code and linker script take the place of the rest.
set(board "${spicule_SOURCE_DIR}/sw/boards/renode")
target_sources(example.elf PRIVATE "${board}/startup.c" "${board}/board.c" "${board}/fault.c")
target_include_directories(example.elf PRIVATE "${spicule_SOURCE_DIR}/sw")
target_link_options(example.elf PRIVATE -nostdlib "-T${board}/link.ld" LINKER:--gc-sections)
target_link_libraries(example.elf PRIVATE c gcc)
