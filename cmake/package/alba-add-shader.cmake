# alba_add_shader(TARGET SOURCE OUTPUT [EMBED name] [FLAGS flag...])
#
# Compiles SOURCE whenever TARGET is built, with the FLAGS of `alba compile`. OUTPUT is relative to
# the current binary folder, and its extension picks the language. With EMBED, TARGET can also
# include "OUTPUT.h", which defines the array `name`: words for a .spv file, and else a string.

if(CMAKE_SCRIPT_MODE_FILE)
  file(READ ${INPUT} bytes HEX)
  if(INPUT MATCHES "\\.spv$")
    set(type uint32_t)
    string(REGEX REPLACE "(..)(..)(..)(..)" "0x\\4\\3\\2\\1,\n" items "${bytes}")
  else()
    set(type char)
    string(REGEX REPLACE "(..)" "'\\\\x\\1',\n" items "${bytes}00")
  endif()
  file(WRITE ${INPUT}.h "#include <stdint.h>\nstatic const ${type} ${NAME}[] = {\n${items}};\n")
  return()
endif()

function(alba_add_shader target source output)
  cmake_parse_arguments(PARSE_ARGV 3 arg "" EMBED FLAGS)
  if(NOT TARGET alba::alba)
    message(FATAL_ERROR "alba_add_shader needs the alba command: set ALBA_COMMAND to ON first")
  endif()
  get_filename_component(source "${source}" ABSOLUTE)
  get_filename_component(output "${output}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
  get_filename_component(folder "${output}" DIRECTORY)
  file(MAKE_DIRECTORY "${folder}")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND alba::alba compile "${source}" -o "${output}" ${arg_FLAGS}
    DEPENDS "${source}" alba::alba VERBATIM)
  target_sources(${target} PRIVATE "${output}")
  if(arg_EMBED)
    add_custom_command(
      OUTPUT "${output}.h"
      COMMAND ${CMAKE_COMMAND} "-DINPUT=${output}" -DNAME=${arg_EMBED}
              -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      DEPENDS "${output}" VERBATIM)
    target_sources(${target} PRIVATE "${output}.h")
    target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
  endif()
endfunction()
