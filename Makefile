# Builds clew with GNU make. CC, CFLAGS, CPPFLAGS and LDFLAGS are the user's to set.

VERSION := 1.0.0
BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

# Libraries

libraries = $(shell $(PKG_CONFIG) --libs $(1) 2>/dev/null || echo $(2))
includes = $(filter -I%,$(shell $(PKG_CONFIG) --cflags $(1) 2>/dev/null))

CURSES_LIBS = $(call libraries,ncursesw,-lncursesw)
EXPAT_LIBS := $(call libraries,expat,)
CMOCKA_LIBS = $(call libraries,cmocka,-lcmocka)
VTERM_LIBS = $(call libraries,vterm,-lvterm)
TCOD_LIBS = $(call libraries,libtcod,-ltcod)

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
FLAGS := -std=c11 $(WARNINGS) -Iinclude -D_DEFAULT_SOURCE -DCLEW_VERSION='"$(VERSION)"' \
	$(if $(filter Linux,$(shell uname)),-D_XOPEN_SOURCE=700) \
	$(if $(EXPAT_LIBS),-DCLEW_HAVE_EXPAT) $(call includes,ncursesw) $(call includes,expat)

# The program

find = $(sort $(shell find $(1) -type f -name '$(2)' 2>/dev/null))
objects = $(patsubst %.c,$(BUILD)/%.o,$(1))

SOURCES := $(call find,src,*.c)
LEVELS := $(call find,levels,*.*)
LIBRARY := $(BUILD)/libclew.a

.PHONY: all run clean
all: $(BUILD)/clew

run: $(BUILD)/clew
	$(BUILD)/clew

clean:
	rm -rf $(BUILD)

$(BUILD)/clew: $(BUILD)/src/main.o $(LIBRARY)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(CURSES_LIBS) $(EXPAT_LIBS)

# Members are appended to a new archive, because two folders may have files of one name.
$(LIBRARY): $(call objects,$(filter-out src/main.c,$(SOURCES))) $(BUILD)/assets.o
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/assets.o: packaging/embed.sh $(LEVELS) $(shell find levels -type d)
	@mkdir -p $(@D)
	sh packaging/embed.sh $(LEVELS) >$(BUILD)/assets.c
	$(CC) $(FLAGS) $(CPPFLAGS) $(CFLAGS) -c -o $@ $(BUILD)/assets.c

# Tests. A file named *_test.c, *_check.c, *_playtest.c, *_bench.c, *_fuzz.c or *_tool.c is a
# program. Any other file is a helper for the programs of its folder, or for all in tests/support.

TEST_SOURCES := $(call find,tests,*.c)
MAINS := $(foreach kind,test check playtest bench fuzz tool,$(filter %_$(kind).c,$(TEST_SOURCES)))
helpers = $(call objects,$(filter-out $(MAINS),$(filter tests/$(1)/%,$(TEST_SOURCES))))
programs = $(patsubst %.c,$(BUILD)/%,$(filter tests/$(1)/%,$(MAINS)))

define test_folder
$(BUILD)/tests/lib$(1).a: $(call helpers,$(1)) $(foreach folder,$(2),$(call helpers,$(folder)))
	@mkdir -p $$(@D) && rm -f $$@
	@$$(AR) qcs $$@ $$^
$(call programs,$(1)): %: %.o $(BUILD)/tests/lib$(1).a $(LIBRARY)
	$$(CC) $$(CFLAGS) $$(LDFLAGS) -o $$@ $$^ $(3) $$(EXPAT_LIBS) -lm
endef

$(BUILD)/tests/%.o: FLAGS += -Itests -Isrc
$(eval $(call test_folder,unit,support,$$(CMOCKA_LIBS)))
$(eval $(call test_folder,e2e,support,$$(CMOCKA_LIBS) $$(VTERM_LIBS)))
$(eval $(call test_folder,conformance,support,))
$(eval $(call test_folder,playtest,support,))
$(eval $(call test_folder,tools,support,$$(VTERM_LIBS)))
$(eval $(call test_folder,bench,support,$$(VTERM_LIBS) $$(TCOD_LIBS)))
$(eval $(call test_folder,fuzz,support,-fsanitize=fuzzer))

# Test programs run from the top folder, and find the game in $CLEW and public data in $DATA.
export CLEW = $(abspath $(BUILD)/clew)
export DATA
run_each = @status=0; for program in $(1); do $$program || status=1; done; exit $$status

.PHONY: test test-unit test-e2e conformance playtest bench
test: test-unit test-e2e

test-unit: $(call programs,unit)
	$(call run_each,$^)

test-e2e conformance playtest bench: $(BUILD)/clew
test-e2e: $(call programs,e2e)
	$(call run_each,$(call programs,e2e))

conformance: $(call programs,conformance)
	$(call run_each,$(call programs,conformance))

playtest: $(call programs,playtest)
	$(call run_each,$(call programs,playtest))

bench: $(call programs,bench)
	$(call run_each,$(call programs,bench))

-include $(patsubst %.c,$(BUILD)/%.d,$(SOURCES) $(TEST_SOURCES))
