include(${CMAKE_CURRENT_LIST_DIR}/alba-targets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/alba-add-shader.cmake)
