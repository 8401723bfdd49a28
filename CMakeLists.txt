cmake_minimum_required(VERSION 3.25)
project(LayOn VERSION 0.1.0 DESCRIPTION "The marshal's tablet app for SCA live chess" LANGUAGES CXX)

option(LAYON_WERROR "Treat compiler warnings as errors" OFF)
option(LAYON_UNITY "Compile each folder as one file. Off is slower from cold, and quicker after a small change" ON)
include(cmake/Toolchain.cmake)
include(CTest)
include(cmake/Libraries.cmake)

add_subdirectory(core)

# Qt's targets are found here, so that every folder knows them, and their plugins.
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Qml Quick Sql Svg)
option(LAYON_SPEECH "Speak the herald's calls, if Qt has TextToSpeech" ON)
if(NOT EMSCRIPTEN)
    find_package(Qt6 REQUIRED COMPONENTS Network)
    if(LAYON_SPEECH)
        find_package(Qt6 QUIET OPTIONAL_COMPONENTS TextToSpeech)
    endif()
endif()

add_subdirectory(db)
add_subdirectory(app)
add_subdirectory(qml)

if(BUILD_TESTING)
    add_subdirectory(tests)
endif()

include(cmake/QuickBuild.cmake)
include(cmake/Notices.cmake)
if(NOT ANDROID AND NOT EMSCRIPTEN)
    include(cmake/Install.cmake)
endif()
