# The QML module LayOn: every .qml file here, and the C++ in the folders of app/gui.

set(gui ${PROJECT_SOURCE_DIR}/app/gui)
file(GLOB sources CONFIGURE_DEPENDS ${gui}/*/*.h ${gui}/*/*.cpp)
file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)

# The clock's sounds. Only Chime.qml uses Qt Multimedia, and loads it when it is first needed.
find_package(Qt6 QUIET OPTIONAL_COMPONENTS Multimedia)
if(NOT TARGET Qt6::Multimedia)
    if(NOT EMSCRIPTEN) # The page plays them.
        message(STATUS "Qt Multimedia was not found: the clocks will be silent")
    endif()
    list(REMOVE_ITEM qml_files field/Chime.qml)
endif()

if(EMSCRIPTEN) # A page serves no phones, and has the browser's own file picker and windows.
    list(FILTER sources EXCLUDE REGEX "/gui/(files|phones)/")
    list(FILTER qml_files EXCLUDE REGEX "(FilePicker|HeraldPhonesCard|HeraldWindow|SystemF[a-z]+Dialog)\\.qml$")
endif()

# The folders are for readers: the module itself is flat, so that any file can use any other.
foreach(file IN LISTS qml_files)
    cmake_path(GET file FILENAME name)
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
    if(EMSCRIPTEN) # Qt is linked in, so the bytecode always fits it, and the source would only add to the site.
        set_source_files_properties(${file} PROPERTIES QT_DISCARD_FILE_CONTENTS TRUE)
    endif()
    file(STRINGS ${file} pragma LIMIT_COUNT 1 REGEX "^pragma Singleton")
    if(pragma)
        set_source_files_properties(${file} PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
    endif()
endforeach()

qt_add_library(layon_ui STATIC)
# QML is compiled to bytecode here, not at each first start. Compiling it on to C++ would add seconds for each file.
set_target_properties(layon_ui PROPERTIES AUTOMOC ON QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
qt_add_qml_module(layon_ui
    URI LayOn
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/imports/LayOn
    DEPENDENCIES QtQuick
    SOURCES ${sources}
    QML_FILES ${qml_files}
    NO_LINT)

# Each file's bytecode comes as a C++ array, and they are quickest to compile all together.
get_target_property(bytecode layon_ui SOURCES)
list(FILTER bytecode INCLUDE REGEX "_qml\\.cpp$")
set_source_files_properties(${bytecode} PROPERTIES UNITY_GROUP bytecode)

# The folders of app/gui are small and read the same headers, so they are compiled in two lots.
if(LAYON_UNITY)
    set(playing ${sources})
    list(FILTER playing INCLUDE REGEX "/gui/(faces|field|herald|items|marshal|phones|shell)/")
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP keeping)
    set_source_files_properties(${playing} PROPERTIES UNITY_GROUP playing)
endif()

if(TARGET Qt6::Multimedia)
    qt_add_resources(layon_ui sounds PREFIX / BASE assets FILES assets/sounds/warning.wav assets/sounds/expiry.wav)
endif()

# The type registrar includes each header by its bare name.
foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    list(APPEND folders ${folder})
endforeach()
list(REMOVE_DUPLICATES folders)
target_include_directories(layon_ui PRIVATE ${folders})

target_link_libraries(layon_ui PUBLIC
    Qt6::Quick
    layon_art
    layon_jobs
    layon_recorder
    layon_translation
    layon_phones
    layon_speech
    layon_wake_lock
    layon_roster
    layon_reports
)

if(NOT EMSCRIPTEN) # The time of a tap goes in Qt and in core/, so more would only slow the build.
    target_compile_options(layon_ui PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
endif()

# For tools/lint-qml.
find_program(LAYON_QMLLINT qmllint HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS})

# The rulebook in the app is the one in docs/.
file(GLOB rulebook CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/rules.md ${PROJECT_SOURCE_DIR}/docs/table-games.md)
qt_add_resources(layon_ui rulebook PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${rulebook} assets/sample.layon)
