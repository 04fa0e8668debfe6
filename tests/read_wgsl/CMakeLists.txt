find_package(Threads REQUIRED)

alba_test(wgsl_tokens SOURCES tokens.c LIBRARIES alba_compiler unistring)
alba_test(wgsl_literals SOURCES literals.c LIBRARIES alba_compiler)
alba_test(wgsl_limits SOURCES limits.c LIBRARIES alba_compiler Threads::Threads)

# Run by hand, when WGSL moves to another version of Unicode.
alba_program(generate_xid_runs SOURCES generate_xid_runs.c LIBRARIES unistring)
