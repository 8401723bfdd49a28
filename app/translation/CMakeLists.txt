add_library(layon_translation STATIC direction.cpp translation.cpp)
target_link_libraries(layon_translation PUBLIC layon_core Qt6::Core)

find_program(LAYON_LUPDATE lupdate HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS})
find_program(LAYON_LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS})

# Each translations/layon_LANGUAGE.ts is built into both programs.
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/layon_*.ts)
if(translations AND NOT LAYON_LRELEASE)
    message(STATUS "Translations are left out: Qt's lrelease was not found")
elseif(translations)
    foreach(source IN LISTS translations)
        cmake_path(GET source STEM name)
        set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
        add_custom_command(OUTPUT ${compiled} DEPENDS ${source} COMMAND ${LAYON_LRELEASE} -silent ${source} -qm ${compiled})
        list(APPEND catalogues ${compiled})
    endforeach()
    qt_add_resources(layon_translation translations
        PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
endif()
