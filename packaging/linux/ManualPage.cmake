# Runs while installing. A page is made from the program's --help, so the two cannot disagree.
function(install_manual_page name program summary)
    execute_process(COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C LANGUAGE=C ${program} --help
        OUTPUT_VARIABLE help OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    cmake_path(GET program PARENT_PATH programs)
    string(REPLACE "${programs}/" "" help "${help}")
    string(REPLACE "-" "\\-" help "${help}")
    string(REGEX REPLACE "^Usage: ([^\n]*)\n+" "\\1\n.SH DESCRIPTION\n" help "${help}")
    string(REGEX REPLACE "\n +\\[" " [" help "${help}")
    # An entry is indented by two. What it does follows a gap, or stands below it indented by six.
    string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)*)(  +|\n      )" "\n.TP\n.B \\1\n" help "\n${help}")
    string(REGEX REPLACE "\n +" "\n" help "${help}")
    string(REGEX REPLACE "\n\n([A-Z])" "\n.PP\n\\1" help "${help}")
    string(REPLACE "\n\n" "\n" help "${help}")
    string(TOUPPER ${name} title)

    cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
    set(page "$ENV{DESTDIR}${folder}/${name}.1")
    message(STATUS "Installing: ${page}.gz")
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/page.1.in "${page}" @ONLY NO_SOURCE_PERMISSIONS)
    execute_process(COMMAND gzip -9 --no-name --force "${page}" COMMAND_ERROR_IS_FATAL ANY)
    set(CMAKE_INSTALL_MANIFEST_FILES ${CMAKE_INSTALL_MANIFEST_FILES} "${folder}/${name}.1.gz" PARENT_SCOPE)
endfunction()
