# The firmware library and its adapters, for add_subdirectory or FetchContent. See docs/building.md.
cmake_minimum_required(VERSION 3.21)
project(spicule LANGUAGES C)

set(SPICULE_CORE "" CACHE STRING "Whose kernels to take; if empty, the compiler's flags decide")
set(SPICULE_BASE "" CACHE STRING "The accelerator's address; empty if there is none")
set(SPICULE_OFFLOAD "" CACHE STRING "none, permute, sponge or sample; if empty, the base decides")
set(SPICULE_SLOTS 8 CACHE STRING "How many slots the accelerator has")
set(SPICULE_MEMORY fast CACHE STRING "fast or small")
set(SPICULE_PRODUCTS sparse CACHE STRING "sparse or ntt")
set(SPICULE_SOFTWARE_KECCAK fast CACHE STRING "fast or compact")
option(SPICULE_VERIFY_ONLY "Leave out key generation and signing")
option(SPICULE_DMA "Use the accelerator's DMA")
option(SPICULE_GAUSSIAN "Use the accelerator's samplers for HAETAE")
option(SPICULE_PROGRAMS "On Linux, also build spicule_speed and spicule_verify")

# llvm-mca shows a gain on the Cortex-A57's and A72's model, and a loss on the Cortex-A53's.
string(REGEX MATCH "-m(cpu|tune)=cortex-a(57|72)( |$)" out_of_order "${CMAKE_C_FLAGS}")
string(COMPARE NOTEQUAL "${out_of_order}" "" out_of_order)
option(SPICULE_INTERLEAVE "On AArch64, give part of each NTT to the integer unit" ${out_of_order})

include(cmake/detect_core.cmake)
include(cmake/library.cmake)

if(SPICULE_CORE STREQUAL "")
    spicule_detect_core(SPICULE_CORE)
endif()
if(SPICULE_OFFLOAD STREQUAL "" AND SPICULE_BASE STREQUAL "")
    set(SPICULE_OFFLOAD none)
elseif(SPICULE_OFFLOAD STREQUAL "")
    set(SPICULE_OFFLOAD sample)
endif()

add_library(spicule STATIC)
add_library(spicule::spicule ALIAS spicule)
spicule_fill_library(spicule)

if(SPICULE_PROGRAMS)
    foreach(program speed verify)
        add_executable(spicule_${program} sw/apps/${program}/main.c sw/apps/kernel_times.c
            sw/boards/print.c sw/boards/linux/board.c)
        _spicule_definitions(definitions)
        target_compile_definitions(spicule_${program} PRIVATE ${definitions})
        target_compile_options(spicule_${program} PRIVATE -O2)
        target_include_directories(spicule_${program} PRIVATE sw)
        target_link_libraries(spicule_${program} PRIVATE spicule)
    endforeach()
endif()

# An adapter is compiled with the program that links it, which has the headers that it needs.
foreach(adapter pqclean psa mldsa_native)
    set(folder "${PROJECT_SOURCE_DIR}/sw/adapters/${adapter}")
    spicule_glob(sources "${folder}" "*.c")
    add_library(spicule_${adapter} INTERFACE)
    add_library(spicule::${adapter} ALIAS spicule_${adapter})
    target_sources(spicule_${adapter} INTERFACE ${sources})
    target_include_directories(spicule_${adapter} INTERFACE "${folder}")
    target_link_libraries(spicule_${adapter} INTERFACE spicule)
endforeach()
target_compile_definitions(spicule_mldsa_native INTERFACE
    MLD_CONFIG_FIPS202_CUSTOM_HEADER="spicule_fips202.h" MLD_CONFIG_SERIAL_FIPS202_ONLY)
