add_library(layon_decoding STATIC decoding.cpp)
target_link_libraries(layon_decoding PUBLIC layon_core PRIVATE Qt6::Core)
