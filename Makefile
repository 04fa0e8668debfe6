# A thin front for CMake. Each target first installs what it lacks; see docs/building.md.

BUILD ?= build
CMAKE_FLAGS ?=
TESTS ?= .

in_environment = . ./.deps/env.sh &&
configure = $(in_environment) cmake -S . -B $(BUILD) --log-level=WARNING \
	$(if $(wildcard $(BUILD)/CMakeCache.txt),,-G Ninja) $(CMAKE_FLAGS)
build = $(in_environment) cmake --build $(BUILD)

.PHONY: all demo test lint format clean
.NOTPARALLEL:

all:
	@scripts/setup build driver
	@$(configure)
	@$(build)

demo: all
	@$(in_environment) $(BUILD)/examples/demo/demo

test:
	@scripts/setup build driver test tools
	@$(configure) -DALBA_TESTS=ON
	@$(build)
	@$(in_environment) ctest --test-dir $(BUILD) -j "$$(nproc)" --output-on-failure -R '$(TESTS)'

lint:
	@scripts/setup build driver test tools lint
	@$(configure) -DALBA_TESTS=ON
	@$(in_environment) scripts/lint $(BUILD)

format:
	@git ls-files '*.c' '*.h' '*.cpp' | xargs clang-format -i
	@npx prettier --log-level warn --write '**/*.js'

clean:
	rm -rf $(BUILD)
