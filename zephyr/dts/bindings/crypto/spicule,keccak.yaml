description: |
  Spicule's Keccak accelerator. The properties repeat the parameters of its RTL.

    keccak@50000000 {
        compatible = "spicule,keccak";
        reg = <0x50000000 0x10000>;
        interrupts = <0 2>;
        offload = "sample";
    };

compatible: "spicule,keccak"

include: base.yaml

properties:
  reg:
    required: true

  offload:
    type: string
    required: true
    enum:
      - "permute"
      - "sponge"
      - "sample"
    description: How much the hardware does.

  slots:
    type: int
    default: 8
    description: How many polynomials it holds, from 2 to 32. The default is the RTL's.

  has-dma:
    type: boolean
    description: |
      It has the DMA, which reaches every buffer and stack at the core's addresses, and no data
      cache lies between. Given an interrupt too, a thread sleeps during a transfer.

  has-gaussian:
    type: boolean
    description: It has HAETAE's samplers.
