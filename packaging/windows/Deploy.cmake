# Makes the prefix a folder that runs on any Windows machine: bin/ gets Qt and the compiler's libraries.
set(CMAKE_INSTALL_UCRT_LIBRARIES OFF) # Windows 10 has them.
include(InstallRequiredSystemLibraries)

install(CODE "
    execute_process(
        COMMAND [[${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}/windeployqt.exe]] --no-compiler-runtime --no-translations
            --qmldir [[${PROJECT_SOURCE_DIR}/qml]] layon.exe layon-cli.exe layon-report.exe
        WORKING_DIRECTORY \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}\"
        COMMAND_ERROR_IS_FATAL ANY)")

# layon-report draws with no window, and windeployqt brings only the plugin for one.
install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}/platforms/qoffscreen.dll
    DESTINATION ${CMAKE_INSTALL_BINDIR}/platforms)
