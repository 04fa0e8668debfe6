# The shader tests and the corpus again, by way of each writer of text. See docs/targets.md.
alba_program(target_tests SOURCES dxil.c layouts.c main.c run_hlsl.c run_metal.c
                          LIBRARIES alba_cases)
target_compile_definitions(target_tests PRIVATE TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
pkg_check_modules(opengl QUIET IMPORTED_TARGET egl glesv2)
if(opengl_FOUND)
  target_sources(target_tests PRIVATE run_opengl.c)
  target_compile_definitions(target_tests PRIVATE HAS_OPENGL)
  target_link_libraries(target_tests PRIVATE PkgConfig::opengl)
endif()

set(cases ${PROJECT_SOURCE_DIR}/tests/shader)
alba_command_test(targets/run-wgsl VULKAN LABELS unsanitized COMMAND target_tests wgsl ${cases})
foreach(route glsl desktop hlsl msl)
  string(REPLACE desktop glsl language ${route})
  alba_command_test(targets/run-${route} LABELS unsanitized COMMAND target_tests ${route} ${cases})
  alba_command_test(targets/accept-${route}
                    COMMAND ./accept.sh ${language} $<TARGET_FILE:target_tests> ${route} ${cases})
endforeach()

alba_test(writers SOURCES writers.c LIBRARIES alba_compiler)

if(EXISTS "${ALBA_SHARED}/corpus")
  set(corpus $<TARGET_FILE:corpus_tests> ${ALBA_SHARED}/corpus/valid-wgsl.jsonl.xz)
  function(corpus_target_test name)
    alba_command_test(corpus/wgsl-to-${name} LABELS corpus unsanitized COMMAND ${ARGN})
  endfunction()
  corpus_target_test(wgsl ${corpus} --to wgsl)
  corpus_target_test(minified ${corpus} --to wgsl --flags --minify)
  corpus_target_test(glsl ./accept.sh glsl ${corpus} --to glsl --flags -O0)
  corpus_target_test(desktop ./accept.sh glsl ${corpus} --to glsl --flags --glsl-desktop)
  corpus_target_test(msl ./accept.sh msl ${corpus} --to msl --flags -O0)
  corpus_target_test(hlsl ./accept.sh hlsl ${corpus} --to hlsl --flags -O0 --every 10)
endif()
