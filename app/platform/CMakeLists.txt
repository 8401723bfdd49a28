add_library(layon_platform STATIC files.cpp linux/time_source.cpp)
target_link_libraries(layon_platform PUBLIC layon_options Qt6::Core)

find_package(Qt6 REQUIRED COMPONENTS DBus)
add_library(layon_wake_lock STATIC linux/wake_lock.cpp)
target_link_libraries(layon_wake_lock PUBLIC layon_options PRIVATE Qt6::DBus)
