"""What a build for a board adds: the settings that its firmware carries, and the MPS3's files."""

from dataclasses import replace

from spicule.config import (
    BOARD_CORE,
    BOARDS,
    SOC_BOARDS,
    SOC_CORES,
    Board,
    Keccak,
    Memory,
    Offload,
    Products,
    SoftwareKeccak,
    System,
    Timer,
)

_SWITCH = {False: "off", True: "on"}


def settings_of(system: System) -> dict[str, str]:
    """All that `--port` learns from a board, by the name of its option."""
    assert system.board is not None
    return {
        "board": system.board.name,
        "timer": system.board.timer,
        "core": system.core.name,
        "offload": system.offload,
        "products": system.products,
        "memory": system.memory,
        "software-keccak": system.software_keccak,
        "slots": str(system.slots),
        "dma": _SWITCH[system.has_dma],
        "gaussian": _SWITCH[system.has_gaussian],
        "helium": _SWITCH[system.helium],
        **(_gateware_of(system) if system.board.name in SOC_BOARDS else {}),
    }


def _gateware_of(system: System) -> dict[str, str]:
    """The SoC's hardware is built with its firmware, which so knows more of it."""
    return {
        "clock": str(system.core.clock_hz),
        "keccak": system.keccak,
        "wait-states": str(system.wait_states),
    }


def system_from_text(text: str) -> System:
    """From a board's BOARD_SETTINGS. Raises KeyError or ValueError."""
    settings = dict(word.split("=") for word in text.split(","))
    cores = [BOARD_CORE]
    if settings["board"] in SOC_BOARDS:
        cores = [replace(core, clock_hz=int(settings["clock"])) for core in SOC_CORES.values()]
    return System(
        core={core.name: core for core in cores}[settings["core"]],
        offload=Offload(settings["offload"]),
        products=Products(settings["products"]),
        memory=Memory(settings.get("memory", Memory.FAST)),
        software_keccak=SoftwareKeccak(settings["software-keccak"]),
        keccak=Keccak(settings.get("keccak", Keccak.FULL)),
        wait_states=int(settings.get("wait-states", 0)),
        slots=int(settings["slots"]),
        dma=settings["dma"] == _SWITCH[True],
        gaussian=settings.get("gaussian") == _SWITCH[True],
        helium=settings["helium"] == _SWITCH[True],
        board=replace((BOARDS | SOC_BOARDS)[settings["board"]], timer=Timer(settings["timer"])),
    )


def defines(system: System) -> list[str]:
    """For the sources of the board and of its programs."""
    if system.board is None:
        return []
    text = ",".join(f"{name}={value}" for name, value in settings_of(system).items())
    irq = system.board.accelerator_irq
    return [
        f'-DBOARD_SETTINGS="{text}"',
        f"-DBOARD_HELIUM={int(system.helium)}",
        f"-DBOARD_TIMER=TIMER_{system.board.timer.name}",
        *([] if irq is None else [f"-DBOARD_ACCELERATOR_IRQ={irq}"]),
    ]


def image_path(program: str) -> str:
    """On the board's drive, which takes 8.3 names. The prefix keeps clear of its owner's files."""
    return f"SOFTWARE/sp{program}.bin"


def images_txt_path(board: Board) -> str:
    return f"MB/HBI0309C/{board.fpga_image}/images.txt"


def images_txt(program: str) -> bytes:
    """Has the board's controller load the program into the ITCM."""
    file = image_path(program).replace("/", "\\")
    lines = [
        "TITLE: Spicule",
        "",
        "[IMAGES]",
        "TOTALIMAGES: 1",
        "",
        "IMAGE0ADDRESS: 0x00000000",
        "IMAGE0UPDATE: AUTO",
        f"IMAGE0FILE: \\{file}",
    ]
    return "".join(f"{line}\r\n" for line in lines).encode()
