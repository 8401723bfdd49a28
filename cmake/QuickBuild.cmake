# Most of a file's compile time goes on the headers that it shares with its neighbours. So each folder's files are
# compiled as one, and a name that is private to a file must differ from those of the others in its folder.

# layon_compile_by_folder(FOLDER): for every target of ours that is made in it, or below.
function(layon_compile_by_folder folder)
    get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
        get_target_property(sources ${target} SOURCES)
        get_target_property(home ${target} SOURCE_DIR)
        list(FILTER sources INCLUDE REGEX "\\.cpp$")
        list(FILTER sources EXCLUDE REGEX "\\$<")
        foreach(source IN LISTS sources)
            cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${home})
            cmake_path(IS_PREFIX PROJECT_BINARY_DIR ${source} is_generated)
            get_source_file_property(chosen ${source} TARGET_DIRECTORY ${target} UNITY_GROUP)
            if(NOT is_generated AND NOT chosen AND LAYON_UNITY)
                cmake_path(GET source PARENT_PATH parent)
                cmake_path(GET parent FILENAME group)
                set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
            endif()
        endforeach()
        if(sources)
            set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
        endif()
    endforeach()
    get_directory_property(below DIRECTORY ${folder} SUBDIRECTORIES)
    foreach(each IN LISTS below)
        layon_compile_by_folder(${each})
    endforeach()
endfunction()

foreach(folder IN ITEMS core db app qml)
    layon_compile_by_folder(${PROJECT_SOURCE_DIR}/${folder})
endforeach()

if(BUILD_TESTING)
    layon_compile_by_folder(${PROJECT_SOURCE_DIR}/tests)
endif()

# g++ takes a type in an unnamed namespace of an included file for one in a header.
target_compile_options(layon_options INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
