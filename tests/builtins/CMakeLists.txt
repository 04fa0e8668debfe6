foreach(name folding reflection random_uniformity)
  alba_test(${name} SOURCES ${name}.c LIBRARIES alba_compiler)
endforeach()
