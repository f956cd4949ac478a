# Sets `result` to the core of sw/sources.txt that suits the compiler's flags, or to `portable`.
function(spicule_detect_core result)
    separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_COMPILER_ARG1} ${CMAKE_C_FLAGS}")
    if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILER_ID MATCHES "Clang")
        list(PREPEND flags "--target=${CMAKE_C_COMPILER_TARGET}")
    endif()
    get_directory_property(options COMPILE_OPTIONS)
    list(FILTER options INCLUDE REGEX "^(-m|--target=)[^>]*$")
    set(empty "${CMAKE_CURRENT_BINARY_DIR}/empty.c")
    file(TOUCH "${empty}")
    execute_process(COMMAND "${CMAKE_C_COMPILER}" ${flags} ${options} -dM -E "${empty}"
        OUTPUT_VARIABLE macros COMMAND_ERROR_IS_FATAL ANY)

    set(core portable)
    if(macros MATCHES "__ARM_FEATURE_MVE ")
        set(core m55)
    elseif(macros MATCHES "__ARM_ARCH_PROFILE (77|'M')")
        if(macros MATCHES "__ARM_FEATURE_DSP ")
            set(core m4)
        elseif(macros MATCHES "__ARM_ARCH_ISA_THUMB 2")
            set(core m3)
        endif()
    elseif(macros MATCHES "__arm__ " AND NOT macros MATCHES "__ARM_ARCH_PROFILE ")
        # The compiler's default. The portable kernels would be slow, and leak on a Cortex-M3.
        message(FATAL_ERROR "Spicule finds no -mcpu in CMAKE_C_FLAGS or add_compile_options: "
            "put it there, or set SPICULE_CORE")
    elseif(macros MATCHES "__AARCH64EL__ " AND macros MATCHES "__ARM_NEON ")
        set(core a53)
    elseif(macros MATCHES "__riscv_xlen 32" AND macros MATCHES "__riscv_mul "
            AND NOT macros MATCHES "__riscv_32e ")
        set(core rv32)
    endif()
    set(${result} ${core} PARENT_SCOPE)
endfunction()
