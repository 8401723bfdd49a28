find_package(Qt6 REQUIRED COMPONENTS Qml Quick QuickTest Test)

# The harness's C++ is the QML module LayOnTest. The tests and their helpers are read from this folder as they run.
file(GLOB sources CONFIGURE_DEPENDS support/*.h support/*.cpp)
qt_add_executable(ui_tests ${sources})
set_target_properties(ui_tests PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
qt_add_qml_module(ui_tests
    URI LayOnTest
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/imports/LayOnTest
    DEPENDENCIES QtQuick
    NO_LINT)
target_include_directories(ui_tests PRIVATE support)
target_link_libraries(ui_tests PRIVATE layon_ui layon_uiplugin Qt6::QuickTest Qt6::Test)
add_dependencies(ui_tests layon)
target_compile_definitions(ui_tests PRIVATE
    LAYON_PROGRAM="$<TARGET_FILE:layon>"
    LAYON_TESTS="${PROJECT_SOURCE_DIR}/tests"
    LAYON_SCREENSHOTS="${PROJECT_BINARY_DIR}/screenshots")

file(GLOB files CONFIGURE_DEPENDS tst_*.qml)
list(FILTER files EXCLUDE REGEX "tst_opengl\\.qml$")
foreach(file IN LISTS files)
    cmake_path(GET file STEM name)
    string(REPLACE tst_ ui. name ${name})
    add_test(NAME ${name} COMMAND ui_tests -input ${file})
endforeach()

# A tablet draws with OpenGL. Here Mesa's llvmpipe does, on an X server of the test's own.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_test(NAME ui.opengl COMMAND xvfb-run -a -s "-screen 0 1920x1280x24"
        $<TARGET_FILE:ui_tests> -input ${CMAKE_CURRENT_SOURCE_DIR}/tst_opengl.qml)
    set_tests_properties(ui.opengl PROPERTIES ENVIRONMENT "LAYON_TEST_OPENGL=1;LIBGL_ALWAYS_SOFTWARE=1")
    add_test(NAME ui.held_key COMMAND xvfb-run -a -s "-screen 0 1400x900x24" ${CMAKE_CURRENT_SOURCE_DIR}/held-key
        $<TARGET_FILE:layon> $<TARGET_FILE:layon-cli> ${PROJECT_SOURCE_DIR}/tests/records/king-fight.layon)
    set_tests_properties(ui.opengl ui.held_key PROPERTIES RESOURCE_LOCK xvfb TIMEOUT 300)
endif()

add_test(NAME ui.command_line COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/command-line $<TARGET_FILE:layon>)
