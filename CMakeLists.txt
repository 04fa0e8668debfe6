# Sources are found by folder, so adding a file needs no edit here. See docs/building.md.
cmake_minimum_required(VERSION 3.25)
project(alba VERSION 0.1.0 LANGUAGES C DESCRIPTION "WebGPU and a WGSL compiler in C11")

include(CMakeDependentOption)
option(ALBA_RUNTIME "Build the WebGPU library as well as the compiler" ON)
cmake_dependent_option(ALBA_COMMAND "Build the alba command" ${PROJECT_IS_TOP_LEVEL} ALBA_RUNTIME OFF)
cmake_dependent_option(ALBA_TESTS "Build tests, examples and benchmarks"
                       ${PROJECT_IS_TOP_LEVEL} ALBA_COMMAND OFF)
cmake_dependent_option(ALBA_NODE "Build the Node addon" ${PROJECT_IS_TOP_LEVEL} ALBA_RUNTIME OFF)
option(ALBA_INSTALL "Add the rules for installing and packaging" ${PROJECT_IS_TOP_LEVEL})
option(ALBA_WERROR "Treat warnings as errors" OFF)
option(ALBA_FUZZ "Instrument for libFuzzer and build the fuzzers (needs clang)" OFF)
set(ALBA_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")

include(cmake/flags.cmake)
include(cmake/libraries.cmake)
include(cmake/package/alba-add-shader.cmake)

if(ALBA_COMMAND)
  include(cmake/command.cmake)
endif()

if(ALBA_INSTALL)
  include(cmake/install.cmake)
endif()

if(ALBA_NODE)
  file(GLOB node CONFIGURE_DEPENDS bindings/node/CMakeLists.txt)
  if(node)
    add_subdirectory(bindings/node)
  endif()
endif()

if(ALBA_TESTS)
  enable_testing()
  include(cmake/testing.cmake)
  file(GLOB lists CONFIGURE_DEPENDS examples/CMakeLists.txt examples/*/CMakeLists.txt
       bench/*/CMakeLists.txt tests/*/CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
elseif(ALBA_COMMAND AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(examples/demo)
endif()
