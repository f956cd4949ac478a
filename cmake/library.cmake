# Turns the SPICULE_* variables into a library, for the top CMakeLists.txt and for Zephyr's.
cmake_policy(VERSION 3.21)
include("${CMAKE_CURRENT_LIST_DIR}/sources.cmake")

# Sets `result` to the place of the variable's value among the other arguments.
function(_spicule_choose result variable)
    list(FIND ARGN "${${variable}}" place)
    if(place EQUAL -1)
        list(JOIN ARGN ", " choices)
        message(FATAL_ERROR "${variable} is '${${variable}}', and must be one of: ${choices}")
    endif()
    set(${result} ${place} PARENT_SCOPE)
endfunction()

function(_spicule_definitions result)
    _spicule_choose(level SPICULE_OFFLOAD none permute sponge sample)
    _spicule_choose(compact SPICULE_SOFTWARE_KECCAK fast compact)
    _spicule_choose(unused SPICULE_PRODUCTS sparse ntt)
    _spicule_choose(unused SPICULE_MEMORY fast small)
    string(TOUPPER "${SPICULE_MEMORY}" memory)
    string(TOUPPER "${SPICULE_PRODUCTS}" products)
    if(NOT SPICULE_SLOTS MATCHES "^[1-9][0-9]*$" OR SPICULE_SLOTS LESS 2 OR SPICULE_SLOTS GREATER 32)
        message(FATAL_ERROR "SPICULE_SLOTS is '${SPICULE_SLOTS}', and must be from 2 to 32")
    endif()
    if(SPICULE_DMA AND level LESS 2)
        message(FATAL_ERROR "SPICULE_DMA needs SPICULE_OFFLOAD sponge or sample")
    endif()
    if(SPICULE_GAUSSIAN AND (level LESS 3 OR SPICULE_SLOTS LESS 3))
        message(FATAL_ERROR "SPICULE_GAUSSIAN needs SPICULE_OFFLOAD sample, and 3 slots")
    endif()

    set(definitions
        SPICULE_OFFLOAD=${level}
        SPICULE_PRODUCTS=SPICULE_PRODUCTS_${products}
        SPICULE_MEMORY=SPICULE_MEMORY_${memory}
        SPICULE_SLOTS=${SPICULE_SLOTS}
        SPICULE_KECCAK_COMPACT=${compact}
        SPICULE_DMA=$<BOOL:${SPICULE_DMA}>
        SPICULE_GAUSSIAN=$<BOOL:${SPICULE_GAUSSIAN}>)
    if(SPICULE_INTERLEAVE)
        list(APPEND definitions SPICULE_INTERLEAVE=1)
    endif()
    if(level GREATER 0)
        if(NOT SPICULE_BASE MATCHES "^(0[xX][0-9a-fA-F]+)[uU]?$")
            message(FATAL_ERROR "SPICULE_BASE is '${SPICULE_BASE}', and at SPICULE_OFFLOAD "
                "${SPICULE_OFFLOAD} must be the accelerator's address, such as 0x50000000")
        endif()
        list(APPEND definitions SPICULE_BASE=${CMAKE_MATCH_1}u)
    endif()
    set(${result} ${definitions} PARENT_SCOPE)
endfunction()

# A function that saw a secret erases a fixed depth of stack, and only the registers that the
# kernels use. So these flags override the build type's and the program's.
function(_spicule_flags result sw)
    set(flags -std=c11 -O2 -fno-lto -fomit-frame-pointer -fno-stack-protector
        -ffunction-sections -fdata-sections -Wno-error)
    if(NOT SPICULE_CORE STREQUAL "portable")
        list(APPEND flags -ffreestanding -fbuiltin)
    endif()
    if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
        list(APPEND flags -finline -fno-tree-loop-distribute-patterns)
    elseif(CMAKE_C_COMPILER_ID MATCHES "Clang")
        list(APPEND flags -Wno-unused-command-line-argument -Wno-atomic-alignment)
    else()
        message(FATAL_ERROR "Spicule needs GCC or Clang, not ${CMAKE_C_COMPILER_ID}")
    endif()
    if(SPICULE_CORE MATCHES "^m[0-9]")
        list(APPEND flags -mthumb -mfloat-abi=soft -include "${sw}/common/any_float_abi.h")
    elseif(SPICULE_CORE STREQUAL "vexriscv")
        list(APPEND flags -D__vexriscv__)
    elseif(SPICULE_CORE STREQUAL "a53")
        list(APPEND flags -ffixed-x18) # It may be the platform's, so it cannot be erased.
        list(APPEND flags -fno-omit-frame-pointer) # The default there, which the audit has seen.
    endif()
    set(${result} ${flags} PARENT_SCOPE)
endfunction()

# `target` must be a library of the calling folder, as only those see a source's properties.
function(spicule_fill_library target)
    cmake_path(SET sw NORMALIZE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../sw")
    spicule_cores(cores "${sw}")
    _spicule_choose(unused SPICULE_CORE ${cores})
    _spicule_definitions(definitions)
    _spicule_flags(flags "${sw}")
    spicule_sources(sources "${sw}" ${SPICULE_CORE} ${SPICULE_OFFLOAD})
    message(STATUS "Spicule: ${SPICULE_CORE} kernels, offload ${SPICULE_OFFLOAD}")

    target_sources(${target} PRIVATE ${sources})
    target_include_directories(${target} BEFORE PRIVATE "${sw}" PUBLIC "${sw}/include")
    target_compile_definitions(${target} PRIVATE ${definitions}
        PUBLIC SPICULE_VERIFY_ONLY=$<BOOL:${SPICULE_VERIFY_ONLY}>)
    # A source's options come last on the command line.
    set_source_files_properties(${sources} PROPERTIES LANGUAGE C COMPILE_OPTIONS "${flags}")

    # Assembly goes through the C compiler, so it gets the core's flags without CMAKE_ASM_FLAGS.
    list(FILTER sources INCLUDE REGEX "\\.S$")
    spicule_glob(included "${sw}" "arch/**/*.inc") # The preprocessor does not see `.include`.
    set_property(SOURCE ${sources} PROPERTY OBJECT_DEPENDS ${included})
    set_property(SOURCE ${sources} APPEND PROPERTY COMPILE_OPTIONS -xassembler-with-cpp)
    if(CMAKE_C_COMPILER_ID MATCHES "Clang")
        # Under the soft ABI, Clang's assembler refuses vector instructions.
        list(FILTER sources INCLUDE REGEX "/m55/[^/]*$")
        set_property(SOURCE ${sources} APPEND PROPERTY COMPILE_OPTIONS -mfloat-abi=softfp)
    endif()
endfunction()
