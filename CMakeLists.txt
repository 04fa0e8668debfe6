cmake_minimum_required(VERSION 3.25)
project(alba VERSION 0.1.0 LANGUAGES C)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra -Wshadow -Wvla -Wstrict-prototypes -Wmissing-prototypes
                    -Wno-missing-field-initializers -ffp-contract=off)

file(GLOB_RECURSE shader_sources CONFIGURE_DEPENDS src/base/*.c src/shader/*.c)
add_library(alba_shader_objects OBJECT ${shader_sources})
target_include_directories(alba_shader_objects PUBLIC include src)
target_link_libraries(alba_shader_objects PUBLIC m)
