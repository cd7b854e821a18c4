# `make run` plays and `make test` tests. Each installs what is missing, and builds.
BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=
PORT ?= 8000

# Ninja keeps all cores busy across the layers. A build folder keeps the generator that made it.
generator = $$(command -v ninja >/dev/null && echo Ninja || echo Unix Makefiles)
configure = CMAKE_GENERATOR="$(generator)" cmake -S . -B $(BUILD) -DCMAKE_BUILD_TYPE=Release $(CMAKE_FLAGS)
compile = cmake --build $(BUILD) --parallel $(JOBS)

.PHONY: all run test long-test lab screenshots package windows web serve clean
MAKEFLAGS += --no-print-directory

all:
	@packaging/install-packages build
	@$(configure)
	@$(compile) --target programs

run: all
	@if [ -x $(BUILD)/gomoku ] && { [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ] || [ "$$(uname)" = Darwin ]; }; then \
	  exec $(BUILD)/gomoku; \
	else \
	  echo "There is no display, or no SDL, so this is the game as a text menu."; \
	  exec $(BUILD)/gomoku-text; \
	fi

test:
	@packaging/install-packages build test
	@$(configure)
	@$(compile)
	ctest --test-dir $(BUILD) --parallel $(JOBS) --output-on-failure --no-tests=error

long-test: test
	GOMOKU_MONKEY_STEPS=100000 $(BUILD)/tests/gui_tests --gtest_filter='Monkey.*'
	GOMOKU_PUZZLE_STRIDE=1 $(BUILD)/tests/coach_tests --gtest_filter='Puzzles.*'
	GOMOKU_STRATEGY_GAMES=1000 $(BUILD)/tests/bots_tests --gtest_filter='Strategy.*'

lab:
	@packaging/install-packages build
	@$(configure)
	@$(compile) --target gomoku-lab

screenshots:
	@packaging/install-packages build test
	@$(configure)
	@$(compile) --target gomoku-screenshots
	$(BUILD)/gomoku-screenshots $(BUILD)/screenshots

package: all
	@packaging/install-packages package
	cd $(BUILD) && cpack

windows:
	packaging/windows/build $(CMAKE_FLAGS)

web:
	packaging/web/build $(CMAKE_FLAGS)

serve: web
	@packaging/web/serve $(PORT)

clean:
	rm -rf $(BUILD)
