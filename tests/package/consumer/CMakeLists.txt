# Somebody else's project, which finds Alba installed or fetches it from ALBA_URL.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES C)

if(ALBA_URL)
  include(FetchContent)
  FetchContent_Declare(alba GIT_REPOSITORY ${ALBA_URL} GIT_TAG ${ALBA_TAG})
  FetchContent_MakeAvailable(alba)
else()
  find_package(alba 0.1 REQUIRED)
endif()

add_executable(compute ${COMPUTE_EXAMPLE})
target_link_libraries(compute PRIVATE alba::webgpu)

if(TARGET alba::alba)
  add_executable(embedded embedded.c)
  target_link_libraries(embedded PRIVATE alba::shader_static alba::webgpu_static)
  alba_add_shader(embedded fill.wgsl shaders/fill.spv EMBED fill_spirv FLAGS --set SIZE=8)
  alba_add_shader(embedded fill.wgsl shaders/fill.wgsl EMBED fill_wgsl FLAGS --minify)
endif()
