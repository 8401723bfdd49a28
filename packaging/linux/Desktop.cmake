# The launcher, its icon, the file type and the manual pages.
set(here ${CMAKE_CURRENT_LIST_DIR})
install(FILES ${here}/layon.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${here}/layon.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES qml/assets/icon.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME layon.svg)

if(NOT CMAKE_CROSSCOMPILING)
    install(CODE "
        include([[${here}/ManualPage.cmake]])
        set(version ${PROJECT_VERSION})
        set(folder [[${CMAKE_INSTALL_MANDIR}/man1]])
        install_manual_page(layon [[$<TARGET_FILE:layon>]] [[the marshal's app for SCA live chess]])
        foreach(name IN ITEMS layon-cli layon-report)
            install_manual_page(\${name} [[$<TARGET_FILE:layon-cli>]] [[replay, store and report on Lay On's matches]])
        endforeach()")
endif()
