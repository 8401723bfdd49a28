find_package(Qt6 REQUIRED COMPONENTS DBus)
layon_add_test(recorder layon_recorder layon_wake_lock Qt6::DBus)
