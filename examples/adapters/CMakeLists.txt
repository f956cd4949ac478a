# One program for each adapter, for the machine that builds it. From the checkout's root:
#   cmake -S examples/adapters -B build && cmake --build build
# The PSA one needs TF-PSA-Crypto 1.1, which is part of Mbed TLS 4.1: see CMAKE_PREFIX_PATH.
cmake_minimum_required(VERSION 3.21)
project(adapter_examples LANGUAGES C)

add_subdirectory(../.. spicule)

add_executable(pqm4 pqm4.c)
target_link_libraries(pqm4 PRIVATE spicule::pqclean)
target_compile_definitions(pqm4 PRIVATE SPICULE_CRYPTO_SIGN=MLDSA65)
target_include_directories(pqm4 PRIVATE .) # for randombytes.h

add_executable(mldsa_native mldsa_native.c)
target_link_libraries(mldsa_native PRIVATE spicule::mldsa_native)

find_package(TF-PSA-Crypto 1.1)
if(TF-PSA-Crypto_FOUND)
    add_executable(psa psa.c)
    target_link_libraries(psa PRIVATE spicule::psa TF-PSA-Crypto::tfpsacrypto)
endif()
