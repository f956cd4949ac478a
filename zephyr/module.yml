name: spicule
build:
  cmake: zephyr
  kconfig: zephyr/Kconfig
  settings:
    dts_root: zephyr
