# With ALBA_FUZZ these are libFuzzer programs, which scripts/fuzz runs. Otherwise they are only
# compiled.
foreach(language wgsl spirv)
  if(ALBA_FUZZ)
    add_executable(fuzz_${language} ${language}.c exercise.c)
    target_link_options(fuzz_${language} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${language} OBJECT ${language}.c exercise.c)
  endif()
  target_link_libraries(fuzz_${language} PRIVATE alba_cases)
endforeach()

alba_program(fuzz_seeds SOURCES seeds.c LIBRARIES alba_cases)
