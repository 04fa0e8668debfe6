foreach(way installed fetched mingw)
  alba_command_test(package/${way} LABELS unsanitized
                    COMMAND bash ${way}.sh ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
endforeach()
