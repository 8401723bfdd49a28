cmake_minimum_required(VERSION 3.25)
project(LayOn VERSION 0.1.0 DESCRIPTION "The marshal's tablet app for SCA live chess" LANGUAGES CXX)

option(LAYON_WERROR "Treat compiler warnings as errors" OFF)
include(cmake/Toolchain.cmake)
include(CTest)
include(cmake/Libraries.cmake)

add_subdirectory(core)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Network Qml Quick Sql Svg)
add_subdirectory(db)
add_subdirectory(app)
add_subdirectory(qml)

if(BUILD_TESTING)
    add_subdirectory(tests)
endif()

include(cmake/PrecompiledHeaders.cmake)
if(NOT ANDROID)
    include(cmake/Install.cmake)
endif()
