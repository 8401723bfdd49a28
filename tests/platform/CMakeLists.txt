# Android's documents are played by a file engine, which is not a public part of Qt.
set(QT_NO_PRIVATE_MODULE_WARNING ON)
if(NOT TARGET Qt6::CorePrivate)
    find_package(Qt6 REQUIRED COMPONENTS CorePrivate)
endif()
layon_add_test(platform layon_recorder layon_reports layon_roster Qt6::CorePrivate)
