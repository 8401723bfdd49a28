# The folders here belong to the QML module (qml/CMakeLists.txt).

qt_add_executable(layon main.cpp arguments.cpp wakefulness.cpp)
target_link_libraries(layon PRIVATE layon::allocator layon_ui layon_uiplugin layon_wake_lock)
target_compile_definitions(layon PRIVATE LAYON_VERSION="${PROJECT_VERSION}")

if(ANDROID)
    math(EXPR version_code "${PROJECT_VERSION_MAJOR} * 10000 + ${PROJECT_VERSION_MINOR} * 100 + ${PROJECT_VERSION_PATCH}")
    set_target_properties(layon PROPERTIES
        QT_ANDROID_PACKAGE_NAME org.layon.marshal
        QT_ANDROID_PACKAGE_SOURCE_DIR ${PROJECT_SOURCE_DIR}/packaging/android
        QT_ANDROID_VERSION_NAME ${PROJECT_VERSION}
        QT_ANDROID_VERSION_CODE ${version_code}
        QT_ANDROID_TARGET_SDK_VERSION 35 # 36 changes how the back key arrives, and 37 closes the local network.
        QT_QML_ROOT_PATH ${PROJECT_SOURCE_DIR}/qml)
elseif(WIN32)
    set_target_properties(layon PROPERTIES WIN32_EXECUTABLE ON)
    target_sources(layon PRIVATE ${PROJECT_SOURCE_DIR}/packaging/windows/layon.rc)
endif()
