# The folders here belong to the QML module (qml/CMakeLists.txt).

qt_add_executable(layon main.cpp arguments.cpp wakefulness.cpp)
target_link_libraries(layon PRIVATE layon_ui layon_uiplugin layon_wake_lock)
target_compile_definitions(layon PRIVATE LAYON_VERSION="${PROJECT_VERSION}")
