# `cmake --install` and `cpack`. Everything installed finds the rest by relative paths.

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/alba)

install(DIRECTORY include/ TYPE INCLUDE)
install(FILES LICENSE README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

set(targets alba_shader alba_shader_static)
if(ALBA_RUNTIME)
  list(APPEND targets alba_webgpu alba_webgpu_static)
endif()
if(ALBA_COMMAND)
  list(APPEND targets alba)
endif()
install(TARGETS ${targets} EXPORT alba)

# The notices of what is linked in statically. `crt` and `winpthreads` are MinGW's runtime.
if(ALBA_COMMAND AND (MINGW OR CMAKE_CROSSCOMPILING))
  foreach(library jansson libpng zlib crt winpthreads)
    install(DIRECTORY ${jansson_PREFIX}/share/licenses/${library}
            DESTINATION ${CMAKE_INSTALL_DOCDIR}/licenses OPTIONAL)
  endforeach()
endif()

# ---- find_package(alba)

install(EXPORT alba NAMESPACE alba:: FILE alba-targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(package/alba-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/package/alba-config.cmake cmake/package/alba-add-shader.cmake
              ${PROJECT_BINARY_DIR}/package/alba-config-version.cmake DESTINATION ${package_folder})

# ---- In place of Dawn and wgpu-native

if(ALBA_RUNTIME)
  include(cmake/stand_ins.cmake)
endif()

# ---- pkg-config

function(install_pkg_config name description private_libraries)
  cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}
             OUTPUT_VARIABLE include_from_lib)
  configure_file(cmake/package/alba.pc.in package/${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/package/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

install_pkg_config(alba-shader "A compiler for WGSL and SPIR-V" -lm)
if(ALBA_RUNTIME)
  list(TRANSFORM system_libraries PREPEND -l OUTPUT_VARIABLE flags)
  list(JOIN flags " " flags)
  install_pkg_config(alba "An implementation of WebGPU" "-lm ${flags}")
endif()

# ---- The man page

if(ALBA_COMMAND AND NOT CMAKE_CROSSCOMPILING)
  set(man_page ${PROJECT_BINARY_DIR}/package/alba.1)
  add_custom_command(
    OUTPUT ${man_page}
    COMMAND ${CMAKE_COMMAND} -DALBA=$<TARGET_FILE:alba> -DOUTPUT=${man_page}
            -P ${PROJECT_SOURCE_DIR}/cmake/man_page.cmake
    DEPENDS alba cmake/man_page.cmake VERBATIM)
  add_custom_target(man_page ALL DEPENDS ${man_page})
  install(FILES ${man_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

# ---- cpack

if(WIN32)
  set(CPACK_GENERATOR ZIP)
elseif(APPLE)
  set(CPACK_GENERATOR TGZ)
else()
  set(CPACK_GENERATOR TGZ DEB)
endif()
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Alba contributors")
set(CPACK_PACKAGE_DESCRIPTION "The WebGPU C API, its shader compiler, and the alba command.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6, libjansson4, libpng16-16")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libvulkan1, mesa-vulkan-drivers | vulkan-icd")
file(CONFIGURE OUTPUT package/triggers CONTENT "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_BINARY_DIR}/package/triggers)
include(CPack)
