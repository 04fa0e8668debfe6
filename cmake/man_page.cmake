# Writes the man page OUTPUT from the help of the command ALBA, so that the two cannot differ.

function(add_section title)
  execute_process(COMMAND ${ALBA} ${ARGN} OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\\" "\\e" text "${help}")
  string(REPLACE "-" "\\-" text "${text}")
  string(REGEX REPLACE "\n([.'])" "\n\\\\&\\1" text "${text}")
  string(TOUPPER "${title}" title)
  file(APPEND ${OUTPUT} ".SH ${title}\n.nf\n${text}.fi\n")
  set(help "${help}" PARENT_SCOPE)
endfunction()

file(WRITE ${OUTPUT} ".TH ALBA 1\n.SH NAME\nalba \\- check, translate and run WGSL shaders\n")
add_section(synopsis --help)
string(REGEX MATCHALL "\n  [a-z]+  " commands "${help}")
list(TRANSFORM commands STRIP)
foreach(command IN LISTS commands)
  add_section("alba ${command}" ${command} --help)
endforeach()
