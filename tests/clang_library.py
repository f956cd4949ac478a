"""A pytest plugin: with `-p clang_library`, tests link the library that CMake and Clang build."""

import cmake_builds
from spicule import cache, firmware
from spicule.firmware.compiler import cross_compiler


def build_library(system):
    options = cmake_builds.options_of(system) | cmake_builds.core_option(system)
    library = cmake_builds.library(cmake_builds.clang_for(system.core) | options)

    def strip(out):
        """GNU ld warns if only some objects have this note, and newlib's have none."""
        objcopy = cross_compiler(system).companion("objcopy")
        objcopy.run("--remove-section=.note.GNU-stack", library, out / library.name)

    return cache.cached_build("clang", [library], [], strip) / library.name


def pytest_configure():
    firmware.build_library = build_library
    del firmware.build_program  # It would cache a program of Clang's as GCC's.
