# How everything is compiled and linked.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

find_program(LAYON_CCACHE ccache)
if(LAYON_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER AND NOT MSVC)
    # With relative paths, every checkout shares one cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
        CCACHE_DEPEND=1 ${LAYON_CCACHE})
endif()

if(EMSCRIPTEN) # db/ throws, and the site's size counts for more than the last of its speed.
    add_compile_options(-fwasm-exceptions -Oz)
    add_link_options(-fwasm-exceptions)
else()
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()

include(CheckLinkerFlag)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_CROSSCOMPILING)
    check_linker_flag(CXX -fuse-ld=mold LAYON_HAS_MOLD)
    if(LAYON_HAS_MOLD)
        add_link_options(-fuse-ld=mold)
    endif()
endif()

# Every target links this: includes are written from the project's root, and warnings are on.
add_library(layon_options INTERFACE)
target_include_directories(layon_options INTERFACE ${PROJECT_SOURCE_DIR})
if(MSVC)
    target_compile_options(layon_options INTERFACE /W4 /utf-8 /bigobj $<$<BOOL:${LAYON_WERROR}>:/WX>)
else()
    target_compile_options(layon_options INTERFACE
        -Wall -Wextra -Wpedantic -Wno-missing-field-initializers $<$<BOOL:${LAYON_WERROR}>:-Werror>)
    # With optimisation, g++ 12 reports these inside std::string and std::optional, where there is no fault.
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        target_compile_options(layon_options INTERFACE -Wno-restrict -Wno-maybe-uninitialized)
    endif()
endif()
