# One runner for the data files, and one test for each folder of them.
alba_program(shader_tests LIBRARIES alba_cases)

file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.wgsl)
list(TRANSFORM files REPLACE "/.*" "" OUTPUT_VARIABLE areas)
list(REMOVE_DUPLICATES areas)
foreach(area IN LISTS areas)
  alba_command_test(shader/${area} VULKAN COMMAND shader_tests ${area})
endforeach()
