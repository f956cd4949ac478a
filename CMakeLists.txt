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
