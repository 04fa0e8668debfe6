# `alba_cases` holds what the shader tests share: the data-file reader, the corpus reader and
# SPIRV-Tools.

# The library is taken from wherever spirv-val is, so that the two agree.
find_path(SPIRV_TOOLS_INCLUDE spirv-tools/libspirv.h HINTS ${validators}/../include REQUIRED)
find_library(SPIRV_TOOLS NAMES SPIRV-Tools-shared SPIRV-Tools NAMES_PER_DIR HINTS ${validators}/../lib
             REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(alba_cases STATIC EXCLUDE_FROM_ALL ${sources})
target_include_directories(alba_cases PUBLIC ${PROJECT_SOURCE_DIR}/tests)
set_source_files_properties(spirv_tools.c PROPERTIES COMPILE_OPTIONS -isystem${SPIRV_TOOLS_INCLUDE})
target_link_libraries(alba_cases PUBLIC alba_command alba_runtime lzma ${SPIRV_TOOLS})
if(SPIRV_TOOLS MATCHES "\\.a$")
  target_link_libraries(alba_cases PUBLIC stdc++)
endif()
