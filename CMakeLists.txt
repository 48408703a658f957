cmake_minimum_required(VERSION 3.21)
project(gridfold LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
option(GRIDFOLD_SANITIZE "Build under the address and undefined-behaviour sanitizers" OFF)

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

if(GRIDFOLD_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -g1)
  add_link_options(-fsanitize=address,undefined)
endif()

# Builds sources as the Python module gridfold._kernel.<name>.
function(gridfold_kernel name)
  nanobind_add_module(${name} NOMINSIZE ${ARGN})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/kernel)
  install(TARGETS ${name} LIBRARY DESTINATION gridfold/_kernel)
endfunction()

file(GLOB kernels CONFIGURE_DEPENDS kernel/*/CMakeLists.txt)
foreach(kernel ${kernels})
  cmake_path(GET kernel PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
