# make SPICULE=DIR, where DIR is the output of `spicule build --verify-only`.
SPICULE ?= build
# The command that makes the key and signs.
SIGNER ?= spicule
# The bit of the slot that tampered.elf has flipped. This one is in the application's code.
BIT ?= 35000

SLOT_ADDRESS = 0x10000
APPLICATION = -Wl,--section-start=.vectors=0x11000,-Ttext=0x11080,--nmagic

CC = arm-none-eabi-gcc
CFLAGS = -O2 -g -Wall -Wextra -Werror -DSLOT_ADDRESS=$(SLOT_ADDRESS) -DFLASH_END=0x100000
BOARD = "@$(SPICULE)/board/flags" -I"$(SPICULE)/include" -I"$(SPICULE)/board" \
	-T"$(SPICULE)/board/link.ld" "$(SPICULE)/board/board.o"

all: signed.elf tampered.elf

key.pem:
	$(SIGNER) keygen --scheme ml-dsa-44 --key $@ --pub public_key.pem

public_key.bin: key.pem
	python3 image.py raw-key public_key.pem > $@

application.bin: application.c
	$(CC) $(CFLAGS) $(BOARD) $(APPLICATION) $< -o application.elf
	arm-none-eabi-objcopy -O binary application.elf $@

application.bin.sig: application.bin key.pem
	$(SIGNER) sign --key key.pem --context boot $<

signed.slot: application.bin application.bin.sig
	python3 image.py pack $^ > $@

tampered.slot: signed.slot
	python3 image.py flip $< $(BIT) > $@

# The whole flash: the bootloader, its key and one slot.
%.elf: %.slot bootloader.c slot.h flash.S public_key.bin
	$(CC) $(CFLAGS) $(BOARD) -DSLOT_FILE='"$<"' \
		-Wl,-Ttext=0x80,--section-start=.slot=$(SLOT_ADDRESS) \
		bootloader.c flash.S "$(SPICULE)/libspicule.a" -o $@

.PHONY: all tampered.slot
.DELETE_ON_ERROR:
.PRECIOUS: key.pem
