# make SPICULE=DIR, where DIR is the output of `spicule build`.
SPICULE ?= build
CC = $(shell cat "$(SPICULE)/board/compiler")
CFLAGS = -O2 -g -Wall -Wextra -Werror
BOARD = "@$(SPICULE)/board/flags" -I"$(SPICULE)/include" -I"$(SPICULE)/board" \
	-T"$(SPICULE)/board/link.ld" "$(SPICULE)/board/board.o"

program.elf: main.c own_shake.c own_shake.h
	$(CC) $(CFLAGS) $(BOARD) main.c own_shake.c "$(SPICULE)/libspicule.a" -o $@
