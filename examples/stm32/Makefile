# First: spicule build --out build && spicule renode --out build/renode
CC = arm-none-eabi-gcc
CFLAGS = -mcpu=cortex-m33 -mthumb -O2 -g -Wall -Wextra -Werror

program.elf: main.c link.ld build/libspicule.a
	$(CC) $(CFLAGS) -Ibuild/include -nostartfiles -Wl,--gc-sections -Tlink.ld \
		main.c build/libspicule.a -o $@
